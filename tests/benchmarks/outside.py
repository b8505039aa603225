"""What needs a real server, a browser or a process of its own."""

import itertools
import json
import os
import re
import statistics
from pathlib import Path
from threading import Event, Thread
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection
from django.urls import reverse

from systems import character_file
from tests.benchmarks.measuring import TOKEN, timed
from tests.benchmarks.requests import CAMPAIGN_PAGES, CHARACTER_PAGES, SPENDS
from tests.browser.driving import DESKTOP, Tab, chromium
from tests.chargen_site.installation import Installation, Visitor

CLICK_TO_TOTALS = """async (selectors) => {
  const times = [];
  for (let n = 0; n < 40; n++) {
    const changed = new Promise((done) => new MutationObserver((_, watcher) => {
      watcher.disconnect();
      document.body.offsetHeight;
      done(performance.now());
    }).observe(budgets, {subtree: true, childList: true, characterData: true}));
    const start = performance.now();
    document.querySelector(selectors[n % selectors.length]).click();
    times.push(await changed - start);
    await new Promise((done) => setTimeout(done, 40));
  }
  return times;
}"""
LAYOUT_SHIFT = """() => new Promise((done) => {
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
    .observe({type: "layout-shift", buffered: true});
  setTimeout(() => done(shift), 500);
})"""
LOADED = """performance.getEntries()
  .filter((entry) => "transferSize" in entry).map((entry) => [entry.name, entry.transferSize])"""


def run(scenes, report, games):
    url = os.environ.get("DATABASE_URL", "")
    database = url and urlsplit(url)._replace(path=connection.settings_dict["NAME"]).geturl()
    site = Installation(
        settings.DATA_DIR / "site", DJANGO_SETTINGS_MODULE="tests.benchmarks.settings"
    )
    site.env |= {
        "DATABASE_URL": database or f"sqlite:///{connection.settings_dict['NAME']}",
        "CHARGEN_SECRET_KEY": settings.SECRET_KEY,
    }
    with site.serve():
        pass
    with chromium() as browser, site.start() as server:
        report.figure("answering after a restart", timed(server.ready) / 1000, 3, " s")
        origin = f"http://127.0.0.1:{server.port}"
        clicks(scenes, report, games, Tab(browser, origin, DESKTOP, scenes.as_player.session))
        for game in games:
            first_visit(
                scenes, report, game, Tab(browser, origin, session=scenes.as_player.session), origin
            )
            printing(scenes, report, game, Tab(browser, origin, DESKTOP, scenes.as_gm.session))
        spends_while_printing(scenes, report, games[0], server)
        report.figure(
            "a worker's memory, after every page", memory(scenes, games, server), 150, " MB"
        )
        # Inside Playwright's event loop, Django has opened a second connection.
        connection.close()
    command(scenes, report, games, site)


def clicks(scenes, report, games, tab):
    by_key = {game.key: game for game in games}
    for key, age in itertools.product(("west", "matrix"), ("new", "veteran")):
        step, path, values, *_ = SPENDS[key]
        character = scenes.character(by_key[key], age, approved=False)
        tab.goto("/floor/button/")
        floor = statistics.median(tab.evaluate(CLICK_TO_TOTALS, ["button"]))
        tab.goto(reverse("builder", args=[character.pk, step]))
        tab.pick(path, values[1])
        tab.saved()
        ours = statistics.median(
            tab.evaluate(CLICK_TO_TOTALS, [f'[name="{path}"][value="{v}"]' for v in values])
        )
        report.figure(f"click to totals: {key}, {age} ({ours:.1f} ms)", ours / floor, 2, "×")


def first_visit(scenes, report, game, tab, origin):
    tab.goto(reverse("build", args=[scenes.character(game, "new", approved=False).pk]))
    report.figure(f"first visit, layout shift: {game.key}", tab.evaluate(LAYOUT_SHIFT), 0, "")
    loaded = tab.evaluate(LOADED)
    assert all(name.startswith(origin) for name, _ in loaded)
    report.figure(f"first visit: {game.key}", sum(size for _, size in loaded) / 1024, 150, " KB")
    tab.context.close()


def printing(scenes, report, game, tab):
    def ours(size):
        address = reverse("party_pdf", args=[scenes.party(game, size).pk])
        return statistics.median(timed(lambda: scenes.as_gm(address)) for _ in range(5))

    def in_chromium(character):
        tab.goto(reverse("sheet", args=[character.pk]))
        return timed(tab.pdf)

    six, party = ours(6), list(scenes.party(game, 6).characters.all())
    theirs = min(sum(map(in_chromium, party)) for _ in range(2))
    report.figure(f"party of 6 ({six:.0f} ms) to Chromium: {game.key}", six / theirs, 0.5, "×")
    report.figure(f"party of 60 to one of 6: {game.key}", ours(60) / six, 12, "×")
    tab.context.close()


def visitor(server, caller):
    made = Visitor(
        server, {"X-CSRFToken": TOKEN, "Content-Type": "application/x-www-form-urlencoded"}
    )
    made.cookies.load({"sessionid": caller.session, "csrftoken": TOKEN})
    return made


def spends_while_printing(scenes, report, game, server):
    player, gm, over = visitor(server, scenes.as_player), visitor(server, scenes.as_gm), Event()
    spend = reverse("spend", args=[scenes.character(game, "new", approved=False).pk, "traits"])
    party, flips = reverse("party_pdf", args=[scenes.party(game, 60).pk]), itertools.cycle("23")

    def spends():
        def one():
            player.request("POST", spend, f"verb=set&path=traits.essence&value={next(flips)}", {})

        return statistics.quantiles((timed(one) for _ in range(200)), n=20)[-1]

    def keep_printing():
        while not over.is_set():
            gm.get(party)

    quiet = spends()
    (printer := Thread(target=keep_printing)).start()
    busy = spends()
    over.set()
    printer.join()
    report.figure("a spend's 95th while 60 sheets print, to quiet", busy / quiet, 4, "×")


def memory(scenes, games, server):
    gm = visitor(server, scenes.as_gm)
    for game in games:
        character, campaign = scenes.character(game, "veteran"), scenes.party(game, 30)
        pages = [
            reverse(name, args=[character.pk])
            for name in (*CHARACTER_PAGES, "sheet", "character_pdf")
        ]
        pages += [reverse("builder", args=[character.pk, step]) for step in game.builder_steps]
        pages += [
            reverse(name, args=[campaign.pk]) for name in (*CAMPAIGN_PAGES, "campaign", "party_pdf")
        ]
        assert {gm.get(page).status for page in pages} <= {200, 302}
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in server.workers())
    return max(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) / 1024


def command(scenes, report, games, site):
    files = [settings.DATA_DIR / f"{game.key}.json" for game in games]
    for game, file in zip(games, files, strict=True):
        file.write_text(json.dumps(character_file.write(scenes.finished(game, 0))))
    few, many = (timed(lambda n=n: site.run("sheet", "--json", *files * n)) for n in (20, 200))
    report.figure("chargen sheet, 100 files", few, None, " ms")
    report.figure("chargen sheet, 1,000 files to 100", many / few, 12, "×")
    backup = settings.DATA_DIR / "backup"
    report.figure(
        "chargen backup, of all the above", timed(lambda: site.run("backup", backup)), None, " ms"
    )

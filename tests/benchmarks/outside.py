"""What needs a real server, a browser or a process of its own."""

import itertools
import json
import os
import statistics
from contextlib import contextmanager
from threading import Event, Thread
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection

from systems import character_file
from tests.benchmarks.measuring import timed
from tests.benchmarks.scenes import GAMES
from tests.browser.driving import DESKTOP, Tab, chromium
from tests.chargen_site.installation import Installation
from tests.conftest import address

# For each game: a step, two buttons that undo each other, and where the new totals land.
CLICKS = {
    "west": ("traits", [f'[name="traits.fortitude"][value="{n}"]' for n in (2, 3)], "#budgets"),
    "matrix": (
        "attributes",
        [f'[name="attributes.size"][value="{n}"]' for n in (3, 4)],
        "#budgets",
    ),
    "cyberfantasy": ("stats", [f'#c-stats-agility [data-step="{n}"]' for n in (-1, 1)], "#budgets"),
    "t13": ("facets", [f'#c-facets-awe_jeer [data-step="{n}"]' for n in (-1, 1)], "#panel"),
    # Its only totals come from dice, which no click undoes. This waits for the same round trip.
    "lifepath": ("life", ['[name="plan.promotion"]'], "#status.saved"),
}
CLICK_TO_TOTALS = """async ([buttons, totals]) => {
  const times = [], watched = document.querySelector(totals);
  for (let n = 0; n < 10; n++) {
    const changed = new Promise((done) => new MutationObserver((_, watcher) => {
      if (!watched.matches(totals)) return;
      watcher.disconnect();
      document.body.offsetHeight;
      done(performance.now());
    }).observe(watched, {subtree: true, childList: true, characterData: true}));
    const start = performance.now();
    document.querySelector(buttons[n % buttons.length]).click();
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


@contextmanager
def real_server(report):
    """One worker, on the benchmark's own database."""
    name, url = connection.settings_dict["NAME"], os.environ.get("DATABASE_URL")
    site = Installation(
        settings.DATA_DIR / "site",
        DJANGO_SETTINGS_MODULE="tests.benchmarks.settings",
        DATABASE_URL=urlsplit(url)._replace(path=name).geturl() if url else f"sqlite:///{name}",
        CHARGEN_SECRET_KEY=settings.SECRET_KEY,
    )
    with site.serve():
        pass
    with site.start() as server:
        report.figure("answering after a restart", timed(server.ready) / 1000, 3, " s")
        yield site, server


def run(bench):
    scenes, report, origin = bench.scenes, bench.report, f"http://127.0.0.1:{bench.server.port}"
    player, gm = scenes.as_player.session, scenes.as_gm.session
    report.heading("A real server, Chromium and the command")
    with chromium() as browser:
        for game in GAMES:
            clicks(scenes, report, game, browser, origin)
            first_visit(scenes, report, game, Tab(browser, origin, session=player), origin)
            printing(scenes, report, game, Tab(browser, origin, DESKTOP, gm))
        # Inside Playwright's event loop, Django has opened a second connection.
        connection.close()
    spends_while_printing(scenes, report, GAMES[0], bench.server)
    commands(scenes, report, bench.installation)


def clicks(scenes, report, game, browser, origin):
    ours, floor = (Tab(browser, origin, DESKTOP, scenes.as_player.session) for _ in range(2))
    step, buttons, totals = CLICKS[game.key]
    floor.goto("/floor/button/")
    for age in ("new", "veteran") if report.wants(f"click to totals: {game.key}") else ():
        ours.goto(address("builder", scenes.character(game, age, approved=False), step))
        ours.locator(buttons[-1]).click()
        ours.saved()
        times, floors = [], []
        for _ in range(6):
            floors += floor.evaluate(CLICK_TO_TOTALS, [["button"], "#totals"])
            times += ours.evaluate(CLICK_TO_TOTALS, [buttons, totals])
        ms, base = statistics.median(times), statistics.median(floors)
        report.figure(f"click to totals: {game.key}, {age} ({ms:.1f} ms)", ms / base, 2, "×")
    for tab in (ours, floor):
        tab.context.close()


def first_visit(scenes, report, game, tab, origin):
    tab.goto(address("build", scenes.character(game, "new", approved=False)))
    report.figure(f"first visit, layout shift: {game.key}", tab.evaluate(LAYOUT_SHIFT), 0, "")
    loaded = tab.evaluate(LOADED)
    assert all(name.startswith(origin) for name, _ in loaded)
    report.figure(f"first visit: {game.key}", sum(size for _, size in loaded) / 1024, 150, " KB")
    tab.context.close()


def printing(scenes, report, game, tab):
    def ours(size):
        party = address("party_pdf", scenes.party(game, size))
        return timed(lambda: scenes.as_gm(party))

    def in_chromium(character):
        tab.goto(address("sheet", character))
        return timed(tab.pdf)

    party = list(scenes.party(game, 6).characters.all())
    rounds = [(ours(6), sum(map(in_chromium, party)), ours(60)) for _ in range(3)]
    six, theirs, sixty = map(statistics.median, zip(*rounds, strict=True))
    report.figure(f"party of 6 ({six:.0f} ms) to Chromium: {game.key}", six / theirs, 0.5, "×")
    report.figure(f"party of 60 to one of 6: {game.key}", sixty / six, 12, "×")
    tab.context.close()


def spends_while_printing(scenes, report, game, server):
    over = Event()
    spend = address("spend", scenes.character(game, "new", approved=False), "traits")
    party, flips = address("party_pdf", scenes.party(game, 60)), itertools.cycle("23")

    def spends():
        def one():
            edit = {"verb": "set", "path": "traits.essence", "value": next(flips)}
            scenes.as_player.over_http(server, spend, edit)

        return statistics.quantiles((timed(one) for _ in range(200)), n=20)[-1]

    def keep_printing():
        while not over.is_set():
            scenes.as_gm.over_http(server, party)

    quiet = spends()
    (printer := Thread(target=keep_printing)).start()
    busy = spends()
    over.set()
    printer.join()
    report.figure("a spend's 95th while 60 sheets print, to quiet", busy / quiet, 4, "×")


def commands(scenes, report, site):
    files = [settings.DATA_DIR / f"{game.key}.json" for game in GAMES]
    for game, file in zip(GAMES, files, strict=True):
        file.write_text(json.dumps(character_file.write(scenes.finished(game, 0))))
    few, many = (timed(lambda n=n: site.run("sheet", "--json", *files * n)) for n in (20, 200))
    report.figure("chargen sheet, 100 files", few, None, " ms")
    report.figure("chargen sheet, 1,000 files to 100", many / few, 12, "×")
    report.figure("chargen resetlink", timed(lambda: site.run("resetlink", "gm")), None, " ms")
    backup, name = settings.DATA_DIR / "backup", "of all the above"
    report.figure(f"chargen backup, {name}", timed(lambda: site.run("backup", backup)), None, " ms")
    empty = Installation(settings.DATA_DIR / "restored")
    report.figure(
        f"chargen restore, {name}", timed(lambda: empty.run("restore", backup)), None, " ms"
    )

"""A campaign's pages, partials, forms and files, for parties of 6, 30 and 300."""

import itertools
from functools import partial
from io import BytesIO

from django.db import transaction

from campaigns import house_rules, impacts, seating
from campaigns.files import exporting, tables
from campaigns.models import Upload
from systems import registry
from systems.forms import new_id
from tests.benchmarks.bench import PAGE, POLL
from tests.benchmarks.scenes import GAMES
from tests.conftest import address, fresh

PAGES = "numbers people award print_options rules campaign_settings add_character table roll_call"
# For each game: a step of its house rules, and a number there that every character feels.
RULES = {
    "west": ("rules", "points"),
    "matrix": ("rules", "skill_points"),
    "cyberfantasy": ("rules", "stat_points"),
    "t13": ("rules", "chi"),
    "lifepath": ("statistics", "movement.divisor"),
}


def run(bench):
    for game in GAMES:
        bench.report.heading(f"Campaigns of {game.title}")
        rules_editor(bench, bench.scenes.campaign(game))
        for size in (6, 30, 300):
            campaign, tag = bench.scenes.party(game, size), f"{game.key}, {size}"
            for part in (pages, files, changing_the_rules, whole_party):
                part(bench, fresh(campaign), tag)
    bench.report.heading("People, and tables as spreadsheets")
    people(bench, bench.scenes.campaign(registry.game("lifepath")))
    spreadsheets(bench, bench.scenes.campaign(registry.game("cyberfantasy")))


def post(bench, name, tag, *args, prepare=lambda: None, **fields):
    where = address(name, *args)
    bench.time(f"post {name}: {tag}", partial(bench.scenes.as_gm, where, fields), prepare, runs=5)


def pages(bench, campaign, tag):
    gm, most = bench.scenes.as_gm, 6 if tag.endswith("300") else 4
    bench.get(f"campaign: {tag}", gm, address("campaign", campaign), ratio=most, queries=10)
    for page in PAGES.split():
        bench.get(f"{page}: {tag}", gm, address(page, campaign), **PAGE)
    bench.first_view(f"table: {tag}", gm, address("table", campaign))
    on_table = gm(address("table_news", campaign))["X-Version"]
    for poll, seen in [("campaign_news", fresh(campaign).news), ("table_news", on_table)]:
        bench.get(f"{poll} poll: {tag}", gm, f"{address(poll, campaign)}?seen={seen}", **POLL)


def files(bench, campaign, tag):
    scenes, token = bench.scenes, {}
    for name, *args in [("export_party", "xlsx"), ("export_campaign",)]:
        bench.time(f"{name}: {tag}", partial(scenes.as_gm, address(name, campaign, *args)), runs=5)
    if tag.endswith(", 6"):
        bench.time(
            f"party_pdf: {tag}", partial(scenes.as_gm, address("party_pdf", campaign)), runs=3
        )
        bench.get(f"import_into: {tag}", scenes.as_gm, address("import_into", campaign), **PAGE)
    file = exporting.of_campaign(campaign.seats.get(player=scenes.gm))

    def preview():
        return scenes.as_gm(address("import"), {"file": BytesIO(file)})

    def upload():
        Upload.objects.all().delete()
        token["token"] = Upload.objects.create(player=scenes.gm, content=file).token

    bench.time(f"preview an import: {tag}", preview, runs=3)
    bench.time(f"import: {tag}", partial(scenes.as_gm, address("import"), token), upload, runs=3)


def changing_the_rules(bench, campaign, tag):
    gm, (step, path), saved = bench.scenes.as_gm, RULES[campaign.system], {}
    ids, values = list(campaign.characters.values_list("pk", flat=True)), itertools.cycle((9, 10))
    more = f"?after={sorted(ids)[-impacts.BATCH :][0] - 1}&altered=0&broken=0"

    def propose():
        change = {"verb": "set", "path": path, "value": next(values)}
        saved["version"] = gm(address("edit_rules", campaign, step), change)["X-Version"]

    def adopt():
        propose()
        with transaction.atomic():
            house_rules.adopt(fresh(campaign), int(saved["version"]), bench.scenes.gm)

    propose()
    bench.get(f"preview_rules: {tag}", gm, address("preview_rules", campaign), **PAGE)
    bench.get(f"preview_more: {tag}", gm, address("preview_more", campaign) + more, **PAGE)
    save = partial(gm, address("preview_rules", campaign), saved)
    bench.time(f"post preview_rules: {tag}", save, propose, runs=3)
    adopt()
    bench.get(f"apply_rules: {tag}", gm, address("apply_rules", campaign), **PAGE)
    bench.get(f"apply_more: {tag}", gm, address("apply_more", campaign) + more, **PAGE)
    post(bench, "apply_rules", tag, campaign, prepare=adopt, characters=ids)


def whole_party(bench, campaign, tag):
    gm, game = bench.scenes.as_gm, campaign.game
    ids = list(campaign.characters.values_list("pk", flat=True))
    award = {"budget": next(iter(game.budget_labels)), "amount": 1, "characters": ids}
    where = address("award", campaign)
    bench.time(f"post award: {tag}", lambda: gm(where, award | {"id": new_id()}), runs=3)
    post(bench, "roll_call", tag, campaign, characters=ids[:30])
    if move := next((move.key for move in game.play.moves if move.for_everyone), None):
        table = address("table_move", campaign)
        bench.time(f"{move}: {tag}", lambda: gm(table, {"path": move, "row": new_id()}), runs=5)


def rules_editor(bench, campaign):
    gm, key, edit = bench.scenes.as_gm, campaign.system, {"verb": "set"}
    for step in campaign.game.house_steps:
        bench.get(
            f"rules editor, {step}: {key}", gm, address("rules_editor", campaign, step), **PAGE
        )
    (step, edit["path"]), values = RULES[key], itertools.cycle((9, 10))

    def catch_up():
        edit.update(value=next(values), seen=house_rules.draft_of(campaign).version)

    where = address("edit_rules", campaign, step)
    bench.time(f"edit a house rule: {key}", partial(gm, where, edit), catch_up, **PAGE)
    catch_up()
    where = f"{address('rules_news', campaign, step)}?seen={edit['seen']}"
    bench.get(f"rules_news poll: {key}", gm, where, **POLL)


def people(bench, campaign):
    scenes, tag, where = bench.scenes, campaign.system, []
    seat = campaign.seats.get(player=scenes.player)

    def sit():
        campaign.seats.get_or_create(pk=seat.pk, player=scenes.player)

    def invite():
        seating.invite(campaign.seats.get(player=scenes.gm), "player")
        where[:] = [address("revoke", campaign, campaign.invitations.get())]

    post(bench, "invite", tag, campaign, role="player")
    bench.time(f"post revoke: {tag}", lambda: scenes.as_gm(*where, {}), invite, runs=5)
    post(bench, "change_role", tag, campaign, seat, role="player")
    post(bench, "another_try", tag, campaign, seat)
    post(bench, "remove_seat", tag, campaign, seat, prepare=sit)
    leave = partial(scenes.as_player, address("leave_campaign", campaign), {})
    bench.time(f"post leave_campaign: {tag}", leave, sit, runs=5)
    post(bench, "cast", tag, campaign, kind="npc", count=1, finished="on")
    post(bench, "copy_rules", tag, campaign, campaign)
    post(bench, "archive", tag, campaign, archive="on")


def spreadsheets(bench, campaign):
    gm, rows = bench.scenes.as_gm, campaign.house_rules["catalogue"]
    bench.get("export_table", gm, address("export_table", campaign, "catalogue", "xlsx"))
    file = tables.write(tables.of_game(campaign.game)["catalogue"], rows, "xlsx")
    where = address("import_table", campaign, "catalogue")
    bench.time("import_table", lambda: gm(where, {"file": BytesIO(file)}))

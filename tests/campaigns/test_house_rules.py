import re
from dataclasses import replace
from html import unescape

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import impacts, seating
from campaigns.files import reading
from systems import registry
from systems.sums import plus
from tests.conftest import address, every_game, fresh, only
from tests.veterans import add_history, seat_draft, veteran_draft

STRICTER = {
    "west": ("points", "20"),
    "matrix": ("skill_points", "2"),
    "cyberfantasy": ("stat_points", "9"),
    "t13": ("boon_rounding", "up"),
    "lifepath": ("movement.divisor", "2"),
}


@every_game
def test_a_change_is_previewed_and_approved_sheets_hold_still_until_it_is_applied(table):
    character = table.approved(name="Ada")
    version = table.gm.set_rule(table.campaign, *STRICTER[table.game.key])
    assert "Ada" in table.gm.read("preview_rules", table.campaign)
    assert fresh(character).draft.sheet.stats == character.approved.sheet.stats
    table.gm.do("preview_rules", table.campaign, version=version)
    now = fresh(character)
    assert (now.choices, now.approved) == (character.choices, character.approved)
    assert "1 approved sheet" in table.gm.read("campaign", table.campaign)
    table.gm.do("apply_rules", table.campaign, characters=[character.pk])
    played = fresh(character).approved.sheet
    assert (played.stats, played.budgets) == (now.draft.sheet.stats, now.draft.sheet.budgets)
    assert (played.stats, played.budgets) != (now.approved.sheet.stats, now.approved.sheet.budgets)
    assert "All up to date" in table.gm.read("apply_rules", table.campaign)


def test_a_sheet_that_is_approved_again_is_no_longer_behind(table):
    character = table.approved()
    table.gm.change_rule(table.campaign, "points", "125")
    table.owner.set(character, "history", "Older now.")
    table.owner.do("submit", character)
    table.approve(character)
    assert "Today's rules differ" not in table.gm.read("campaign", table.campaign)
    assert "All up to date" in table.gm.read("apply_rules", table.campaign)


def test_a_big_party_comes_in_batches_that_miss_nobody(table, monkeypatch):
    def whole(name):
        pages = [table.gm.read(name, table.campaign)]
        while more := re.search('hx-get="([^"]*)"', pages[-1]):
            pages.append(
                table.gm.client.get(address(name, table.campaign) + unescape(more[1])).text
            )
        assert len(pages) == 3
        assert "This alters 5 sheets, and <b>4 would break a rule</b>." in pages[-1]
        return re.findall(r"Hero \d", "".join(pages))

    monkeypatch.setattr(impacts, "BATCH", 2)
    names = [f"Hero {n}" for n in range(5)]
    party = [table.approved(name=name) for name in names]
    table.gm.do(
        "award", table.campaign, id="a", budget="points", amount=9, characters=[party[0].pk]
    )
    version = table.gm.set_rule(table.campaign, "points", "99")
    assert whole("preview_rules") == names
    table.gm.do("preview_rules", table.campaign, version=version)
    assert whole("apply_rules") == names


def test_rules_that_changed_since_the_preview_are_not_saved(table):
    version = table.gm.set_rule(table.campaign, "points", "125")
    table.gm.set_rule(table.campaign, "points", "5")
    assert (
        "while you were reading"
        in table.gm.post("preview_rules", table.campaign, version=version).refusal
    )
    assert fresh(table.campaign).changed_rules == {}


def test_a_waiting_submission_that_new_rules_make_illegal_cannot_be_approved(table):
    character = table.submitted()
    table.gm.change_rule(table.campaign, "points", "50")
    assert "overspent by 50" in table.gm.post("verdict", character, 2, verdict="approve").refusal


@only("cyberfantasy")
def test_removing_a_row_in_use_flags_the_character_and_loses_nothing(table):
    character = table.finished(race="Troll")
    table.owner.edit(character, "add", "gear", "Medium Combat Armour", row="armour")
    before = fresh(character).draft
    for key, name in [("races", "Troll"), ("catalogue", "Medium Combat Armour")]:
        row = next(row for row in table.campaign.house_rules[key] if row["name"] == name)
        table.gm.change_rule(table.campaign, f"{key}.{row['id']}", "", "remove")
    after = fresh(character).draft
    assert after.choices == before.choices
    assert after.sheet.stats["armour"].value == before.sheet.stats["armour"].value
    assert {"unlisted_race", "withdrawn_gear"} <= {error.rule for error in after.sheet.errors}
    assert 'value="Troll" checked' in table.owner.read("builder", character, "origin")


@only("lifepath")
def test_a_broken_table_is_refused_with_its_row_named(table):
    version = table.gm.set_rule(table.campaign, "statuses.r2.low", "9")
    assert (
        "gap before “Poor”"
        in table.gm.post("preview_rules", table.campaign, version=version).refusal
    )


def test_rules_are_copied_from_another_campaign_by_way_of_the_preview(table):
    other = seating.found("Elsewhere", "west", table.gm.player)
    table.gm.change_rule(other, "points", "150")
    table.gm.do("copy_rules", table.campaign, other)
    assert "<ins>150</ins>" in table.gm.read("preview_rules", table.campaign)
    assert fresh(table.campaign).changed_rules == {}


@every_game
def test_an_upgrade_of_the_code_is_previewed_and_alters_no_approved_sheet(table, monkeypatch):
    character, game = table.approved(name="Ada"), table.game
    key, waiting = game.party_stats[0], table.submitted(2)

    def upgraded(sheet, choices, house):
        sheet.bonus(key, plus(1, "An erratum"))
        game.rules(sheet, choices, house)

    monkeypatch.setitem(registry.games(), game.key, replace(game, rules=upgraded))
    monkeypatch.setattr(registry, "code_stamp", lambda key: "newer")
    assert "1 approved sheet" in table.gm.read("campaign", table.campaign)
    assert (
        fresh(waiting).submitted.sheet.stats[key].value
        == waiting.submitted.sheet.stats[key].value + 1
    )
    assert fresh(waiting).summary != waiting.summary
    assert "An erratum" not in table.owner.read("explain", character, stat=key)
    charm = {"id": "a", "target": f"stat:{key}", "amount": "1", "reason": "A charm"}
    assert "An upgrade" in table.gm.post("adjust", character, **charm).refusal
    table.gm.do("apply_rules", table.campaign, characters=[character.pk])
    assert "An erratum" in table.owner.read("explain", character, stat=key)


def test_stored_choices_and_files_pass_through_a_games_upgrades(table, monkeypatch):
    character = table.approved(name="Ada")
    file = table.owner.get("export_character", character).getvalue()
    newer = replace(table.game, upgrades=[lambda choices: choices | {"history": "Upgraded."}])
    monkeypatch.setitem(registry.games(), "west", newer)
    table.owner.set(character, "name", "Bea")
    now = fresh(character)
    assert (now.data_version, now.choices["history"]) == (2, "Upgraded.")
    assert now.approved.choices["history"] == ""
    assert reading.character(file).draft.choices["history"] == "Upgraded."


@every_game
def test_without_its_plugin_a_character_is_still_read_printed_and_exported(table, monkeypatch):
    approved, draft = table.approved(name="Ada"), table.finished(2, name="Bea")
    monkeypatch.setattr(registry, "games", dict)
    for character in (approved, draft):
        for name in (
            "sheet",
            "character_pdf",
            "export_character",
            "history",
            "more",
            "play",
            "review",
        ):
            assert table.gm.get(name, character).status_code == 200
        assert table.owner.edit(character, "set", "name", "Lost").status_code == 403
    for name in ("campaign", "rules", "party_pdf", "export_campaign", "table", "numbers", "award"):
        assert table.gm.get(name, table.campaign).status_code == 200
    exported = table.owner.get("export_character", draft).getvalue()
    monkeypatch.undo()
    assert reading.character(exported).draft.choices == draft.choices


@every_game
def test_query_counts_do_not_grow_with_characters_rows_or_history(table):
    def counts(character):
        pages = [
            (name, character) for name in ("sheet", "history", "review", "desk", "play", "rolls")
        ]
        pages += [
            (name, table.campaign)
            for name in ("campaign", "numbers", "table", "preview_rules", "apply_rules")
        ]
        found = {}
        for page in [*pages, ("home",), ("builder", character, "story")]:
            table.gm.read(*page)
            with CaptureQueriesContext(connection) as queries:
                table.gm.read(*page)
            found[page[0]] = len(queries)
        return found

    small = counts(table.approved())
    for seed in range(4):
        table.approved(seed)
    veteran = seat_draft(
        veteran_draft(table.game, 1, 40), table.campaign, table.owner.player, table.gm.player
    )
    add_history(veteran, table.gm.player, 60)
    assert counts(veteran) == small
    assert max(small["sheet"], small["campaign"]) <= 10

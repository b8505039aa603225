from campaigns.characters.models import Character, Source
from tests.conftest import fresh, only

pytestmark = only("lifepath")


def roll(table, character, action="roll_statistics", **more):
    return table.owner.edit(character, "do", action, **more)


def test_rolls_are_logged_and_no_repeat_undo_or_post_changes_them(table):
    character = table.blank()
    assert "Strength" in roll(table, character).text
    rolled = fresh(character).choices
    refused = [
        roll(table, character, seen=character.version),
        roll(table, character),
        table.owner.edit(character, "undo"),
        table.owner.edit(character, "set", "primaries.strength", "20"),
        table.owner.edit(character, "add", "years"),
        roll(table, character, "roll_origins", real_dice="1"),
    ]
    assert {reply.status_code for reply in refused} == {422}
    assert fresh(character).choices == rolled
    assert [each.total for each in character.rolls.get().rolls] == list(
        rolled["primaries"].values()
    )


def test_starting_over_is_limited_and_counted_even_through_deleted_drafts(table):
    first, second, third = table.blank(name="Ada"), table.blank(), table.blank()
    roll(table, first)
    table.owner.do("start_over", first)
    assert (fresh(first).choices["name"], fresh(first).choices["primaries"]["strength"]) == (
        "Ada",
        None,
    )
    roll(table, first)
    table.owner.do("delete", first)
    roll(table, second)
    assert "as often as" in table.owner.post("start_over", second).refusal
    assert "as often as" in roll(table, third).text
    assert "started over 2 times" in table.gm.read("review", second)
    table.gm.do("another_try", table.campaign, table.campaign.seats.get(player=table.owner.player))
    assert roll(table, third).status_code == 200


def test_a_second_character_after_an_approved_one_is_no_fresh_start(table):
    first, second = table.blank(), table.blank()
    roll(table, first, "finish")
    table.owner.do("submit", first)
    table.approve(first)
    roll(table, second)
    assert "started over 0 times" in table.gm.read("review", second)


def test_real_dice_are_asked_for_one_throw_at_a_time_and_marked(table):
    table.gm.change_rule(table.campaign, "real_dice", "yes")
    character = table.blank()
    assert roll(table, character, real_dice="").json()["question"] == "Strength: roll 2d6"
    assert "shows 1 to 6" in roll(table, character, real_dice="6 7").json()["refusal"]
    roll(table, character, real_dice="\n".join(["6, 5"] * 6))
    assert set(fresh(character).choices["primaries"].values()) == {19}
    assert character.rolls.get().source == Source.REAL


def test_the_gm_overrules_a_roll_with_a_reason_and_both_stay_in_the_log(table):
    character = table.blank()
    roll(table, character)
    entry = character.rolls.get()
    assert "Reason" in table.gm.post("overrule", character, entry, place=0, typed="6 6").refusal
    table.gm.do("overrule", character, entry, place=0, typed="6 6", reason="A giant's child")
    assert fresh(character).draft.sheet.stats["might"].value == 20
    assert fresh(entry).rolls == entry.rolls
    assert "A giant's child" in table.owner.read("rolls", character)


def test_rolls_made_alone_are_marked_on_joining(table):
    table.owner.do("new_character", system="lifepath")
    character = Character.objects.get()
    roll(table, character)
    table.owner.do("join_campaign", character, table.campaign)
    assert "Made elsewhere" in table.gm.read("review", character)


def test_downtime_is_lived_by_the_same_rules_and_a_restore_does_not_unroll_it(table):
    pupil, teacher = table.approved(), table.approved(2, name="Old Mags")
    table.gm.do("adjust", teacher, id="a", target="stat:skill:climbing", amount="70", reason="Goat")
    assert "no downtime" in roll(table, pupil, "spend_downtime").text
    table.gm.do(
        "award", table.campaign, characters=[pupil.pk], id="b", amount="6", budget="downtime"
    )
    table.owner.set(pupil, "plan.outside.teacher", "old mags")
    table.owner.set(pupil, "plan.outside.skill", "Necromancy")
    assert "approved 75%" in roll(table, pupil, "spend_downtime").text
    table.owner.set(pupil, "plan.outside.skill", "Climbing")
    assert roll(table, pupil, "spend_downtime").status_code == 200
    table.owner.set(pupil, "name", "Changed")
    table.owner.do("restore", pupil, 1)
    draft = fresh(pupil).draft
    year = draft.choices["years"][-1]
    assert (year["months"], year["lessons"][0]["skill"]) == (6, "Climbing")
    assert "taught by Old Mags" in year["leave"]
    assert draft.sheet.budgets["downtime"].left == 0

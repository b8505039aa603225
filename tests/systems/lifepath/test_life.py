from dataclasses import replace

import msgspec
import pytest
from django.core.exceptions import ValidationError

from systems.dice import Dice
from systems.grants import Grants, Waiver
from systems.lifepath import actions, birth, play
from systems.lifepath.apps import game
from systems.lifepath.life import Life, banked_time
from systems.lifepath.tables import PRIMARIES, PRIMARY_OF
from systems.play import Piece
from tests.systems.playing import Loaded

BORN = {
    "primaries": dict.fromkeys(PRIMARIES, 15),
    "origins": {"family": "Medical", "left_home": 17},
}


def doctor(rank=1, first_aid=40, house=None, **plan):
    lesson = {"skill": "First Aid", "dice": "4d6", "gain": first_aid}
    year = {"age": 20, "profession": "Medical", "rank": rank, "lessons": [lesson]}
    return game.draft(BORN | {"years": [year], "plan": {"promotion": False} | plan}, house)


def percent(draft, skill):
    return draft.sheet.stats[f"skill:{skill}"].value


def last_year(draft):
    return draft.choices["years"][-1]


@pytest.mark.parametrize(("might", "strength"), [(16, 15), (17, 16)])
def test_an_averaged_primary_rounds_to_the_nearest(might, strength):
    secondaries = dict.fromkeys(PRIMARY_OF, 15) | {"might": might}
    assert (
        game.draft({"method": "secondary", "secondaries": secondaries})
        .sheet.stats["strength"]
        .value
        == strength
    )


def test_a_race_changes_the_modifier():
    rolled = birth.roll_statistics(game.draft({"plan": {"race": "Halfling"}}), Loaded(*[1] * 12))
    assert list(rolled.choices["primaries"].values()) == [6, 13, 10, 10, 10, 11]


def test_a_spared_disability_is_rolled_again_and_skin_shifts_eyes_and_hair():
    elf = game.draft(
        {"race": "Elf", "primaries": BORN["primaries"]}, {"shared_disability": "Xenophobia"}
    )
    born = birth.roll_origins(elf, Loaded(71, 99, 30, 60, 6, 1, 3, 3, 3, 50, 2)).choices
    assert [(d["name"], d["severity"]) for d in born["disabilities"]] == [
        ("Insomnia", 30),
        ("Xenophobia", 60),
    ]
    assert [born["origins"][key] for key in ("eyes", "hair", "family", "left_home")] == [
        "Hazel",
        "Black",
        "Medical",
        17,
    ]


def test_steps_that_are_switched_off_roll_nothing():
    off = dict.fromkeys(game.default_house_rules["use"], False)
    draft, dice = (
        game.draft({"primaries": BORN["primaries"]}, {"use": off, "leaving_home": "18"}),
        Loaded(),
    )
    life = Life(birth.roll_origins(draft, dice).choices, draft.house_rules)
    assert (life.stage, life.age, birth.innate_talent(draft.house_rules, dice)) == (
        "profession",
        18,
        None,
    )


def test_a_psionic_talent_names_a_skill_and_a_magician_a_spirit():
    house = game.default_house_rules
    assert "The skill is Telepathy" in birth.innate_talent(house, Loaded(97, 3))
    assert "Guardian spirit of Fire" in birth.innate_talent(house, Loaded(100, 3, 2))


def test_childhood_is_two_years_for_17_and_trains_only_the_familys_skills():
    trained = actions.live(
        game.draft(BORN | {"plan": {"childhood": "Nursing"}}), Loaded(1, 1, 1, 1)
    )
    studied = actions.live(trained.put("plan.childhood", "Cooking"), Loaded(60, 1, 1))
    assert (percent(studied, "nursing"), percent(studied, "cooking")) == (12, 7)
    assert Life(studied.choices, studied.house_rules).stage == "profession"


@pytest.mark.parametrize(("start", "rank"), [(30, 0), (31, 1)])
def test_rank_0_ends_in_the_year_that_the_initial_skill_reaches_40(start, rank):
    assert actions.live(doctor(0, start), Loaded(1, 1, 1)).sheet.stats["rank"].value == rank


def test_a_referral_leads_to_a_cascade_and_the_player_picks_the_branch():
    waiting = actions.live(doctor(), Loaded(6, 5))
    assert not waiting.sheet.legal
    with pytest.raises(ValidationError, match="Choose a branch"):
        actions.live(waiting, Loaded())
    assert (
        percent(
            actions.take_branch(waiting.put("plan.branch", "Biology"), Loaded(2, 2, 2, 2)),
            "biology",
        )
        == 16
    )


def test_a_high_rank_splits_the_year_and_short_times_are_banked_until_a_roll_uses_them():
    draft = doctor(
        5, 60, training=[{"skill": "First Aid", "months": 3}, {"skill": "Etiquette", "months": 9}]
    )
    once = actions.live(draft, Loaded(1, 1, 1))
    assert banked_time(once.choices["years"]) == {("skill:first_aid", "training"): 3}
    twice = actions.live(once, Loaded(4, 1, 1, 1))
    assert (percent(twice, "first_aid"), banked_time(twice.choices["years"])) == (
        64,
        {},
    )


def test_a_skill_out_of_reach_cannot_be_chosen():
    with pytest.raises(ValidationError, match="doesn't reach Forgery"):
        actions.live(doctor(5, training=[{"skill": "Forgery"}]), Loaded())


def test_a_failed_dedication_loses_the_time_and_a_negative_gain_is_zero():
    draft = doctor(
        5, 95, training=[{"skill": "First Aid", "months": 9}], study=[{"skill": "Cooking"}]
    )
    lived = actions.live(draft, Loaded(1, 61))
    assert (percent(lived, "first_aid"), banked_time(lived.choices["years"])) == (
        95,
        {},
    )


@pytest.mark.parametrize(
    ("roll", "rank", "flagged"), [(5, 2, True), (45, 2, False), (46, 1, False), (96, 1, True)]
)
def test_promotion_and_the_rolls_that_are_pointed_out(roll, rank, flagged):
    sheet = actions.live(doctor(promotion=True), Loaded(1, 1, 1, roll)).sheet
    assert (sheet.stats["rank"].value, any(p.for_gm for p in sheet.problems)) == (rank, flagged)


def test_a_change_of_career_on_request_waits_for_the_gms_leave():
    asking = doctor(3, house={"career_changes": "request"}, change={"profession": "Craft"})
    with pytest.raises(ValidationError, match="GM's leave"):
        actions.live(asking, Dice(1))
    allowed = replace(asking, grants=Grants(waivers=(Waiver(rule="career_change", reason="Yes"),)))
    year = last_year(actions.live(allowed, Dice(1)))
    assert (year["profession"], year["rank"], year["lessons"][0]["skill"]) == (
        "Craft",
        0,
        "Tool Use",
    )


def test_a_related_skill_starts_at_half_rounded_down_and_grows_apart():
    draft = actions.add_related_skill(
        doctor(1, 45, related={"name": "Field Aid", "parent": "First Aid"}), Loaded()
    )
    lived = actions.live(draft, Loaded(1, 6, 6))
    assert (percent(lived, "first_aid"), percent(lived, "field_aid")) == (61, 22)


@pytest.mark.parametrize(("faces", "might"), [((4, 3), 15), ((4, 4), 16)])
def test_a_statistic_rises_when_a_fresh_roll_beats_it(faces, might):
    lived = actions.live(doctor(study=[{"skill": "Might"}]), Loaded(1, 1, 1, 10, *faces))
    assert lived.sheet.stats["might"].value == might


def test_editing_the_tables_changes_no_life_already_lived():
    lived = game.finish(game.draft(), Dice(3))
    emptied = {key: [] for key, value in lived.house_rules.items() if isinstance(value, list)}
    after = replace(lived, house_rules=lived.house_rules | emptied).sheet
    assert (after.stats, after.shown_sections, after.legal) == (
        lived.sheet.stats,
        lived.sheet.shown_sections,
        True,
    )


def test_any_logged_roll_of_a_whole_life_can_be_overruled_either_way():
    dice = Dice(5)
    lived = game.finish(game.draft({"plan": {"until": 24}}), dice)
    changed = set()
    for roll in (roll for roll in dice.rolls if roll.key and "left_home" not in roll.key):
        for total in (roll.throw.lowest, roll.throw.highest):
            after = game.overrule(lived, msgspec.structs.replace(roll, total=total), Dice(1))
            assert game.form.read(after.choices) == after.choices
            if after.sheet.shown_sections != lived.sheet.shown_sections:
                changed.add(roll.key.split()[0].rpartition(".")[2])
    assert changed >= {"gain", "dedication", "promotion", "skill", "disability", "family", "hair"}


@pytest.mark.parametrize(
    ("roll", "skill", "disability"),
    [(40, "a success", "takes hold"), (41, "a failure", "shrugged off")],
)
def test_d100_at_or_under_a_skill_and_above_a_severity(roll, skill, disability):
    draft = doctor().put("disabilities", [{"name": "Asthma", "severity": 40}])
    piece = Piece(draft, draft.sheet, {}, Loaded(roll, roll))
    assert skill in play.test(piece, "skill:first_aid")
    assert disability in play.resist(piece, "r1")

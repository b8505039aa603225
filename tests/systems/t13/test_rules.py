import pytest
from django.core.exceptions import ValidationError

from systems.dice import Throw
from systems.t13 import boons, omens, play
from systems.t13.apps import game
from systems.testing.contract import approved
from tests.systems.playing import piece_of

FEAR = {"name": "Fear", "facet": "awe", "boon": 12}
DESI = {"name": "Desi", "personality": "key", "core": "fury", "handicaps": [FEAR]}
KNACKS = [
    {"name": name, "facet": facet}
    for name, facet in zip("ABCD", ["awe", "key", "sin", "rook"], strict=True)
]
SKILL = {"name": "Trick", "root": "A", "channel": "B"}
TALENT = SKILL | {"kind": "talent", "umbrals": [{"name": "C"}], "nimbeds": [{"name": "D"}]}


def draft(house=None, **choices):
    return game.draft(DESI | choices, {"chi": 500} | (house or {}))


def rules_broken(**choices):
    return {error.rule for error in draft(**choices).sheet.errors}


def test_values_and_reduced_boons_on_both_sides_of_an_edge():
    assert [boons.value(boon) for boon in (13, 26, 27)] == [66, 203, 216]
    assert [boons.reduced(number) for number in (0, 11, 12, 13, 215, 216)] == [1, 3, 4, 4, 26, 27]
    assert (boons.as_boon(204, "down"), boons.as_boon(204, "up"), boons.as_boon(203, "up")) == (
        26,
        27,
        26,
    )


@pytest.mark.parametrize(("boon", "twice_the_average"), [(41, 19), (44, 19), (45, 20), (48, 21)])
def test_dice_past_the_table_average_the_largest_half_within_the_boon(boon, twice_the_average):
    throw = Throw.parse(boons.dice(boon))
    assert throw.lowest + throw.highest == twice_the_average


@pytest.mark.parametrize(
    ("age", "scale"), [(0, -4), (1, -3), (7, -3), (8, -2), (14, -2), (15, -1), (20, -1), (21, 0)]
)
def test_scale_by_age(age, scale):
    assert draft(age=age).sheet.stats["scale"].value == scale


@pytest.mark.parametrize(
    ("name", "number"), [("Desi", 7), ("DÉSI!", 7), ("Деси", 7), ("Th", 9), ("T h", 12), ("Ash", 4)]
)
def test_geometry_folds_case_accents_and_scripts_and_counts_pairs_within_a_word(name, number):
    assert draft(known_as=name).sheet.stats["geometry"].value == number


def test_the_first_pair_is_a_hexagrams_bottom_line_and_a_tie_is_the_players():
    assert sorted(hexagram.code for hexagram in omens.HEXAGRAMS.values()) == list(range(64))
    stats = draft(facets={"jeer": 14}, broken_lines={"zeal_inertia": True}).sheet.stats
    assert (stats["first_hexagram"].value, stats["second_hexagram"].value) == (44, 43)


def test_a_pair_that_does_not_add_up_is_refused():
    with pytest.raises(ValidationError, match="must add up to 26"):
        draft(facets={"awe": 20, "jeer": 20})


def test_annex_prices_and_slots():
    sheet = draft(proficiencies=KNACKS, annexes=[SKILL, TALENT]).sheet
    assert [sheet.stats[f"annex:r{n}"].value for n in (1, 2)] == [20, 25]
    assert [sheet.purchases[f"annexes.r{n}"].cost for n in (1, 2)] == [
        2 + 20 + 2,
        5 + 25 + 4 + 13 - 13,
    ]
    assert (sheet.stats["proficiency_slots"].value, sheet.legal) == (6 + 2 + 2, True)


@pytest.mark.parametrize(
    ("choices", "rule"),
    [
        ({"handicaps": []}, "no_handicap"),
        ({"handicaps": [FEAR] * 5}, "most_handicaps"),
        ({"handicaps": [FEAR | {"boon": 14}]}, "handicap_above_facet"),
        ({"extra_scale": 2}, "scale_above_handicaps"),
        ({"alternates": [DESI]}, "alternates"),
        ({"annexes": [TALENT]}, "most_talents"),
        ({"annexes": [SKILL | {"kind": "power"}]}, "most_powers"),
        ({"annexes": [SKILL | {"kind": "super_skill"}]}, "most_super_skills"),
        ({"annexes": [SKILL] * 5}, "most_skills"),
        ({"annexes": [SKILL | {"root": "Gone"}]}, "annex_part"),
        ({"annexes": [SKILL | {"free": True}]}, "free_annex"),
    ],
)
def test_each_limit(choices, rule):
    assert rules_broken(proficiencies=KNACKS, **choices) == {rule}


def test_a_goblins_handicap_may_pass_its_facet_and_a_resolved_one_counts_only_for_scale():
    handicaps = [FEAR | {"boon": 40}, FEAR | {"resolved": True}]
    sheet = draft(type="goblin", handicaps=handicaps, extra_scale=2).sheet
    assert (sheet.legal, sheet.stats["personality_value"].value) == (
        True,
        2 * boons.value(15) + boons.value(40),
    )


def test_an_alternate_has_its_own_personality_annex():
    stats = draft(
        type="mercari", alternates=[DESI | {"name": "Ash", "handicaps": [FEAR] * 2}]
    ).sheet.stats
    assert (
        stats["personality_value"].value,
        stats["personality_value:r1"].value,
        stats["geometry:r1"].value,
    ) == (191, 250, 4)


def test_a_lite_character():
    sheet = draft(
        lite=True, age=3, facets={"awe": 20}, proficiencies=[{"name": "Running", "picks": 4}]
    ).sheet
    stats = {
        key: sheet.stats[key].value
        for key in ("awe", "personality_boon", "max_yin", "max_yang", "wound_slots")
    }
    assert stats == {
        "awe": 13,
        "personality_boon": 24,
        "max_yin": 59,
        "max_yang": 59,
        "wound_slots": 3,
    }
    assert (sheet.budgets["picks"].left, sheet.legal) == (0, True)


def test_in_play_a_step_costs_the_rising_boon_and_an_annex_keeps_its_price():
    start = approved(draft(proficiencies=KNACKS, annexes=[SKILL]))
    moved = start.put("facets.awe_jeer", -2)
    assert moved.sheet.budgets["chi"].spent - start.sheet.budgets["chi"].spent == 13 + 14


def test_desis_fifth_distract_is_a_flesh_wound():
    desi = piece_of(game, **DESI)
    for _ in range(5):
        play.mark(desi, desi.sheet.tracks["distract"], 1)
    assert desi.marks == {"distract": 4, "flesh": 1}


def test_one_chi_trades_for_any_two_of_yin_and_yang():
    desi = piece_of(game, {"chi": 1}, **DESI)
    play.trade(desi, "sell", "both")
    assert desi.marks == {"yin": 1, "yang": 1}
    with pytest.raises(ValidationError, match="enough Chi"):
        play.trade(desi, "sell", "yin")

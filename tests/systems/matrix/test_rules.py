from fractions import Fraction

import pytest

from systems.grants import Adjustment, Award, Grants
from systems.matrix import tables
from systems.matrix.apps import game

HALF = Fraction(1, 2)


def sheet_of(house=None, adjust=None, **choices):
    adjustments = [Adjustment(stat=k, amount=n, reason="Tech") for k, n in (adjust or {}).items()]
    return game.draft(choices, house, Grants(adjustments=tuple(adjustments))).sheet


def values(sheet, *keys):
    return [sheet.stats[key].value for key in keys]


def ability(name, level=1, attribute=None):
    return {"name": name, "level": level, "attribute": attribute}


def test_lowering_one_attribute_pays_for_another():
    sheet = sheet_of(attributes={"charisma": 1, "size": 6, "dexterity": 6})
    assert (sheet.budgets["attributes"].spent, sheet.legal) == (4, True)


@pytest.mark.parametrize(("dexterity", "speed"), [(2, 2), (3, 3), (4, 3), (5, 4)])
def test_speed_rounds_down(dexterity, speed):
    assert values(sheet_of(attributes={"dexterity": dexterity}), "speed") == [speed]


@pytest.mark.parametrize(
    ("size", "up", "down"), [(1, 2, 1), (2, 3, 3), (3, 5, 4), (4, 6, 6), (5, 8, 7), (6, 9, 9)]
)
def test_red_rounds_up_unless_the_gm_says_down(size, up, down):
    assert values(sheet_of(attributes={"size": size}), "red", "persona_red") == [up, up + 2]
    sheet = sheet_of({"red_rounds": "down"}, attributes={"size": size})
    assert values(sheet, "red", "persona_red") == [down, down + 2]


def test_each_band_of_each_body_is_a_track_in_its_colour():
    tracks = sheet_of().tracks
    assert [(track.key, track.tint, track.maximum) for track in tracks.values()] == [
        ("green", "green", 9),
        ("yellow", "yellow", 6),
        ("red", "red", 5),
        ("black", "black", 3),
        ("persona_green", "green", 11),
        ("persona_yellow", "yellow", 8),
        ("persona_red", "red", 7),
        ("persona_black", "black", 5),
    ]


@pytest.mark.parametrize(
    ("size", "sex", "weights"),
    [
        (1, "male", [32, 39]),  # 31½ and 38½
        (3, "male", [59, 72]),  # 58½ and 71½
        (2, "female", [41, 50]),  # 40½ and 49½
        (3, "female", [53, 64]),  # Rounding the median of 58½ first would give 65.
        (3, "other", [59, 72]),
    ],
)
def test_ranges_round_once_with_halves_up(size, sex, weights):
    sheet = sheet_of(attributes={"size": size}, sex=sex)
    assert values(sheet, "weight_min", "weight_max") == weights


def test_the_gm_can_change_our_rulings_on_weight():
    sheet = sheet_of({"other_weighs_as": "female", "persona_sway": 30}, sex="other")
    assert values(sheet, "weight_max", "persona_weight_min", "persona_height_max") == [64, 41, 211]


def test_ranges_follow_the_bodys_sex_and_chosen_size_alone():
    sheet = sheet_of(
        adjust={"size": 2},
        hacking=[ability("Increased Attribute", 2, "size")],
        persona={"sex": "female"},
    )
    assert values(sheet, "height_max", "persona_weight_max") == [178, 78]


def test_there_are_thirty_abilities_and_each_has_its_own_help():
    assert [len(names) for names in tables.CIRCLES.values()] == [13, 7, 5, 5]
    assert len({ability.help for ability in tables.ABILITIES.values()}) == 30


@pytest.mark.parametrize(
    ("name", "each"), [("Leap", HALF), ("Armour", 1), ("Dodge", 2), ("Flight", 4)]
)
def test_an_ability_costs_its_circles_price_a_level(name, each):
    sheet = sheet_of(hacking=[ability(name, 3)])
    assert sheet.budgets["hacking"].spent == 3 * each
    assert sheet.hints.prices["hacking.r1.level"] == each


def test_half_a_point_left_over_is_a_warning():
    sheet = sheet_of(hacking=[ability("Leap", 3), ability("Armour")])
    assert "½ hacking point is unspent." in [problem.message for problem in sheet.problems]


def test_hacking_points_follow_the_chosen_willpower_and_flash_memory_the_adjusted():
    sheet = sheet_of(adjust={"willpower": 2})
    assert sheet.budgets["hacking"].total == 3
    assert values(sheet, "flash_levels") == [8]


@pytest.mark.parametrize(("level", "cards"), [(3, 1), (4, 2), (8, 2)])
def test_increased_reaction_4_draws_a_second_card(level, cards):
    sheet = sheet_of(hacking=[ability("Increased Reaction", level)])
    assert values(sheet, "initiative_cards") == [cards]


@pytest.mark.parametrize(("level", "room"), [(1, [7, 3]), (2, [8, 4]), (3, [9, 4]), (4, [10, 5])])
def test_increased_flash_memory_adds_a_skill_every_two_levels(level, room):
    sheet = sheet_of(hacking=[ability("Increased Flash Memory", level)])
    assert values(sheet, "flash_levels", "flash_skills") == room


def test_the_gm_can_change_what_our_two_abilities_add():
    sheet = sheet_of(
        {"flash_room_a_level": 2, "levels_a_flash_skill": 1, "attribute_bonus_a_level": 3},
        hacking=[ability("Increased Flash Memory", 2), ability("Increased Attribute", 1, "size")],
    )
    assert values(sheet, "flash_levels", "flash_skills", "persona_size") == [10, 5, 6]


def test_increased_attribute_raises_only_the_persona_and_can_pass_6():
    sheet = sheet_of(
        attributes={"size": 6},
        hacking=[
            ability("Increased Attribute", 1, "size"),
            ability("Increased Attribute", 2, "dexterity"),
        ],
    )
    assert sheet.legal
    assert values(sheet, "size", "speed", "red") == [6, 3, 9]
    assert values(sheet, "persona_size", "persona_speed", "persona_red") == [7, 4, 13]


def test_an_attribute_left_on_another_ability_raises_nothing():
    assert values(sheet_of(hacking=[ability("Leap", 2, "size")]), "persona_size") == [3]


def test_technology_lifts_an_attribute_past_6_in_both_bodies_for_free():
    sheet = sheet_of(adjust={"size": 1}, attributes={"size": 6})
    assert values(sheet, "size", "green", "persona_size", "persona_green") == [7, 21, 7, 23]
    assert sheet.budgets["attributes"].spent == 3


def test_an_adjustment_to_speed_carries_into_the_persona():
    assert values(sheet_of(adjust={"speed": 2}), "speed", "persona_speed") == [5, 5]


def test_a_freeborn_has_no_persona_flash_memory_or_hacking():
    sheet = sheet_of(origin="freeborn")
    assert not [key for key in sheet.stats | sheet.tracks if key.startswith(("persona", "flash"))]
    assert list(sheet.budgets) == ["attributes", "skills"]
    assert {"step:hacking", "persona", "age_freed"} <= sheet.hints.hidden


def test_abilities_are_read_as_people_type_them():
    typed = [ability(" increased  ATTRIBUTE", 1, "Size"), ability("rapid fire/strike")]
    clean = [ability("Increased Attribute", 1, "size"), ability("Rapid Fire/Strike")]
    assert game.draft({"hacking": typed}).choices == game.draft({"hacking": clean}).choices


def test_an_approved_skill_keeps_its_price_and_the_next_level_costs_todays():
    approved = game.draft({"skills": [{"name": "Bike", "level": 6}]})
    grants = Grants("advancement", paid=approved.sheet.purchases)
    raised = game.draft({"skills": [{"name": "Bike", "level": 7}]}, {"skill_price": 3}, grants)
    assert raised.sheet.budgets["skills"].spent == 9


def test_an_approved_row_that_becomes_a_dearer_ability_pays_for_it():
    approved = game.draft({"hacking": [ability("Leap", 2)]})
    awards = (Award(budget="hacking", amount=HALF),)
    grants = Grants("advancement", awards=awards, paid=approved.sheet.purchases)
    budget = game.draft({"hacking": [ability("Flight", 2)]}, None, grants).sheet.budgets["hacking"]
    assert (budget.spent, budget.total) == (8, 3 + HALF)

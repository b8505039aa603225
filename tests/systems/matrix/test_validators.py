import pytest
from django.core.exceptions import ValidationError

from systems.grants import Grants
from systems.matrix.apps import game

IN_PLAY = Grants("advancement")


def errors(house=None, grants=None, **choices):
    choices = {"attributes": {"willpower": 6}} | choices
    return [(error.field, error.rule) for error in game.draft(choices, house, grants).sheet.errors]


def one(name, level, **more):
    return [{"name": name, "level": level, **more}]


@pytest.mark.parametrize("score", [0, 7])
def test_an_attribute_outside_1_to_6_is_refused(score):
    with pytest.raises(ValidationError, match="from 1 to 6"):
        game.draft({"attributes": {"size": score}}, None, IN_PLAY)


def test_a_misspelt_ability_is_refused_with_the_nearest_name():
    with pytest.raises(ValidationError, match="Did you mean “Armour”"):
        game.draft({"hacking": one("Armor", 1)})


@pytest.mark.parametrize(
    ("grants", "highest", "rule"),
    [(None, 6, "highest_starting_skill"), (IN_PLAY, 10, "highest_skill")],
)
def test_skills_stop_at_6_at_creation_and_10_in_play(grants, highest, rule):
    assert errors(grants=grants, skills=one("Bike", highest)) == []
    assert errors(grants=grants, skills=one("Bike", highest + 1)) == [("skills.r1.level", rule)]
    assert errors({rule: highest + 1}, grants, skills=one("Bike", highest + 1)) == []


@pytest.mark.parametrize(
    ("name", "highest"), [("Leap", 4), ("Armour", 2), ("Dodge", 1), ("Flight", 0)]
)
def test_a_new_character_puts_at_most_2_points_in_one_ability(name, highest):
    over = one(name, highest + 1)
    assert errors(hacking=one(name, highest) if highest else []) == []
    assert errors(hacking=over) == [("hacking.r1.level", "points_in_one_ability")]
    assert errors(grants=IN_PLAY, hacking=over) == []
    assert errors({"ability_limit_lifts": False}, IN_PLAY, hacking=over) == errors(hacking=over)


def test_aiming_stops_at_level_4_even_in_play():
    assert errors(grants=IN_PLAY, hacking=one("Aiming", 4)) == []
    assert errors(grants=IN_PLAY, hacking=one("Aiming", 5)) == [
        ("hacking.r1.level", "ability_level")
    ]


def test_what_was_approved_stays_legal_under_stricter_house_rules():
    choices = {"skills": one("Bike", 9), "hacking": one("Leap", 6)}
    grants = Grants("advancement", paid=game.draft(choices, None, IN_PLAY).sheet.purchases)
    house = {"highest_skill": 8, "ability_limit_lifts": False}
    assert errors(house, grants, **choices) == []
    assert len(errors(house, grants, skills=one("Bike", 10), hacking=one("Leap", 7))) == 2


def test_a_skill_or_an_ability_is_taken_once():
    assert errors(skills=one("Bike", 1) + one(" bike ", 1), hacking=one("Leap", 1) * 2) == [
        ("skills.r2.name", "repeated_name"),
        ("hacking.r2.name", "repeated_name"),
    ]


def test_increased_attribute_is_taken_once_for_each_attribute():
    size = one("Increased Attribute", 2, attribute="size")
    assert errors(hacking=size + one("Increased Attribute", 2, attribute="memory")) == []
    assert errors(hacking=size + size) == [("hacking.r2.name", "repeated_name")]


def test_a_half_made_ability_says_what_is_missing():
    assert errors(hacking=[{"level": 1}, {"name": "Increased Attribute"}]) == [
        ("hacking.r1.name", "unnamed_row"),
        ("hacking.r2.attribute", "unchosen_attribute"),
    ]


def test_a_freeborns_abilities_are_kept_in_view_flagged_and_idle():
    sheet = game.draft({"origin": "freeborn", "hacking": one("Increased Reaction", 4)}).sheet
    assert [error.rule for error in sheet.errors] == ["freeborn_hacking"]
    assert "step:hacking" not in sheet.hints.hidden
    assert sheet.stats["initiative_cards"].value == 1


@pytest.mark.parametrize(
    ("path", "low", "high"),
    [
        ("height_cm", 146, 178),
        ("weight_kg", 59, 72),
        ("persona.height_cm", 130, 194),
        ("persona.weight_kg", 52, 78),
    ],
)
def test_height_and_weight_are_errors_just_outside_their_ranges(path, low, high):
    for value, flagged in [(low - 1, [path]), (low, []), (high, []), (high + 1, [path])]:
        assert [error.field for error in game.draft().put(path, value).sheet.errors] == flagged


def test_nobody_is_freed_later_than_today():
    assert errors(age=40, age_freed=40) == errors(age_freed=40) == []
    assert errors(age=40, age_freed=41) == [("age_freed", "freed_after_age")]


def test_what_a_freeborn_cannot_see_is_never_flagged():
    assert errors(origin="freeborn", age=20, age_freed=30, persona={"height_cm": 999}) == []


def test_an_unchosen_patron_suit_is_only_a_warning():
    def severities(suit):
        problems = game.draft({"patron_suit": suit}).sheet.problems
        return [problem.severity for problem in problems if problem.field == "patron_suit"]

    assert (severities(None), severities("Clubs")) == (["warning"], [])


def test_the_skill_limit_in_play_cannot_be_below_the_one_at_creation():
    def refused(highest):
        return bool(game.judge_house_rules(game.all_house_rules({"highest_skill": highest})).errors)

    assert (refused(5), refused(6)) == (True, False)

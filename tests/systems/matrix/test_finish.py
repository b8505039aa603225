import pytest

from systems.dice import Dice
from systems.matrix.apps import game


def finished(choices=None, house=None, seed=0):
    return game.finish(game.draft(choices, house), Dice(seed))


@pytest.mark.parametrize("origin", ["freemind", "freeborn"])
@pytest.mark.parametrize("seed", range(10))
def test_a_blank_draft_ends_with_nothing_left_to_do(origin, seed):
    assert finished({"origin": origin}, seed=seed).sheet.problems == []


@pytest.mark.parametrize("choices", game.demo, ids=lambda choices: choices["name"])
def test_the_demo_characters_end_with_nothing_left_to_do(choices):
    assert finished(choices).sheet.problems == []


@pytest.mark.parametrize(
    "house",
    [
        {"attribute_points": 18, "skill_points": 120},
        {"attribute_points": 0, "skill_points": 0, "persona_sway": 0},
        {"skills": [], "skill_price": 2, "highest_starting_skill": 2},
    ],
)
def test_every_point_is_spent_under_other_house_rules(house):
    assert finished(house=house).sheet.problems == []


def test_skills_come_from_the_gms_list():
    names = ["Fishing", "Knitting", "Sailing", "Singing"]
    assert sorted(row["name"] for row in finished(house={"skills": names}).get("skills")) == names


@pytest.mark.parametrize("seed", range(10))
def test_size_is_not_raised_past_the_height_that_the_player_chose(seed):
    draft = finished({"height_cm": 150, "skills": [{"name": "Martial Arts"}]}, seed=seed)
    assert (draft.get("height_cm"), draft.get("attributes.size")) == (150, 3)


@pytest.mark.parametrize("ages", [{"age": 9}, {"age_freed": 44}])
def test_the_other_age_is_made_to_fit(ages):
    draft = finished(ages)
    assert draft.choices.items() >= ages.items()
    assert draft.get("age_freed") <= draft.get("age")

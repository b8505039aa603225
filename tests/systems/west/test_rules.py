import pytest

from systems.grants import Adjustment, Grants
from systems.testing.contract import approved
from systems.west import play
from systems.west.apps import game
from tests.systems.playing import piece_of


def sheet(house=None, grants=None, **choices):
    return game.draft(choices, house, grants).sheet


def rules_broken(sheet):
    return {error.rule for error in sheet.errors}


@pytest.mark.parametrize(
    ("strength", "fortitude", "size"), [(1, 2, 5), (2, 2, 6), (4, 4, 6), (4, 5, 7)]
)
def test_size_on_both_sides_of_each_edge(strength, fortitude, size):
    assert sheet(traits={"strength": strength, "fortitude": fortitude}).stats["size"].value == size


@pytest.mark.parametrize(("acuity", "dodge"), [(1, 2), (2, 2), (3, 3)])
def test_dodge_rounds_down(acuity, dodge):
    assert sheet(traits={"reflexes": 3, "acuity": acuity}).stats["dodge"].value == dodge


def test_a_dual_sharp_edge_is_priced_by_the_use():
    edge = {"name": "Dead eye", "magnitude": 3, "uses": 2, "dual": True}
    assert sheet(sharp_edges=[edge]).budgets["points"].spent == 8 + 10


def test_an_adjusted_trait_stays_within_the_dice_and_costs_nothing():
    giant = sheet(grants=Grants(adjustments=(Adjustment(stat="dexterity", amount=9, reason="x"),)))
    assert (
        giant.stats["dexterity"].text,
        giant.stats["rate"].value,
        giant.budgets["points"].spent,
    ) == ("1d12", 12, 8)


def test_no_price_is_shown_past_the_last_step():
    assert "rough_edges.r1.uses" not in sheet(rough_edges=[{"uses": 99}]).hints.prices


def test_the_master_can_turn_special_edges_off():
    assert rules_broken(sheet({"special_edges": False}, special_edges={"run": 1})) == {
        "special_edges_off"
    }


def test_level_five_waits_for_advancement():
    draft = game.draft({"skills": [{"name": "Pistol", "level": 4}]})
    assert rules_broken(draft.put("skills.r1.level", 5).sheet) == {"starting_skill_level"}
    assert approved(draft).put("skills.r1.level", 5).sheet.legal


def test_a_size_step_keeps_its_price_stops_at_8_and_sells_for_no_more_than_it_cost():
    start = {"traits": {"strength": 4, "fortitude": 4}, "special_edges": {"size": 2}}
    grown = approved(game.draft(start)).put("traits.strength", 5)
    assert (grown.sheet.stats["size"].value, grown.sheet.legal) == (8, True)
    costs = [
        grown.put("special_edges.size", n).sheet.purchases["special_edges.size"].cost
        for n in (2, 1, 0)
    ]
    assert costs == [40, 15, 0]


@pytest.mark.parametrize(("amount", "wounds"), [(5, 0), (6, 1), (11, 1), (12, 2)])
def test_a_wound_for_each_whole_multiple_of_size(amount, wounds):
    hero = piece_of(game, traits={"strength": 3, "fortitude": 3})
    play.damage(hero, amount, "physical")
    assert (hero["wounds"], hero.room("concussion")) == (wounds, 12 - amount)


def test_the_check_look_up():
    hero = piece_of(
        game,
        traits={"dexterity": 3},
        training={"dexterity": 2},
        skills=[{"name": "Steal", "level": 4}],
    )
    assert "d8 column, the best of rows 1 to 4" in play.check(hero, "dexterity", "Steal")
    assert "d8 column at row 2, and halve it" in play.check(hero, "dexterity", "")

import pytest

from systems.cyberfantasy import play
from systems.cyberfantasy.apps import game
from tests.systems.playing import piece_of


def sheet(house=None, **choices):
    return game.draft({"race": "Human", "job": "Zerk"} | choices, house).sheet


def gear(name, kind="item", hardpoints=0, **bonuses):
    return {"name": name, "kind": kind, "hardpoints": hardpoints, "bonuses": bonuses}


@pytest.mark.parametrize(("agility", "points"), [(3, 1), (4, 2), (8, 2), (9, 3)])
def test_action_points_on_both_sides_of_each_five(agility, points):
    assert sheet(stats={"agility": agility}).stats["action_points"].value == points


def test_only_the_highest_bonus_of_one_name_counts_and_the_rest_are_shown():
    armour = sheet(
        gear=[gear("Vest", armour=2), gear("VEST", armour=4), gear("Wall", armour=1)]
    ).stats["armour"]
    assert armour.value == 5
    assert [term.amount for term in armour.terms if term.operation == "off"] == [2]


def test_a_bonus_carries_into_what_derives_from_it():
    assert sheet(gear=[gear("Legs", agility=3)]).stats["defence"].value == 15 + 4 + 1


@pytest.mark.parametrize(("tax", "physiology"), [(9, "biological"), (10, "technological")])
def test_ten_hardpoints_make_a_body_technological(tax, physiology):
    built = sheet(stats={"brawn": 8}, gear=[gear("Frame", "cyberware", tax)])
    assert (built.stats["physiology"].word, built.legal) == (physiology, tax <= 9)


@pytest.mark.parametrize(("kind", "ram"), [("cyberware", 7), ("item", 0)])
def test_ram_needs_an_installed_neuracore(kind, ram):
    assert sheet(stats={"smarts": 7}, gear=[gear("neuracore", kind)]).stats["ram"].value == ram


def test_pennys_damage():
    penny = piece_of(game, stats={"brawn": 12}, gear=[gear("Plate", armour=8, ward=12, barrier=3)])
    assert "against Armour 8 deals 2" in play.damage(penny, 10, "meat")
    assert "against Ward 14 deals 5" in play.damage(penny, 19, "magic")
    assert penny.marks == {"barrier": 3, "health": 4}


def test_stowing_takes_an_items_bonus_away_but_never_cyberwares():
    worn = [gear("Vest", armour=4), gear("Skin", "cyberware", armour=1)]
    piece = piece_of(game, {"stowed:r1": 1, "stowed:r2": 1}, gear=worn)
    assert play.resheet(piece).stats["armour"].value == 1


def test_strain_stops_at_zero_and_asks_for_fight_or_flight_each_time():
    piece = piece_of(game, stats={"panache": 3})
    for answer in (play.fight, play.flight):
        play.damage(piece, 9, "strain")
        assert (piece["strain"], piece["breaking"]) == (3, 1)
        answer(piece)
    play.end_scene(piece)
    assert piece.marks == {"strain": 3, "panic": 1}


def test_a_turn_refills_all_but_reserved_ram_and_ram_damage_takes_ram_first():
    piece = piece_of(
        game,
        {"action_points": 1},
        stats={"smarts": 5, "brawn": 5},
        gear=[gear("NeuraCore", "cyberware")],
    )
    play.reserve(piece, 2)
    play.damage(piece, 4, "ram")
    play.start_turn(piece)
    assert piece.marks == {"ram": 2, "reserved": 2, "health": 1}


@pytest.mark.parametrize(("race", "after_scene", "after_rest"), [("Human", 1, 1), ("Troll", 2, 1)])
def test_grit_comes_back_by_scene_or_rest_and_wyrd_never(race, after_scene, after_rest):
    spent = {"grit_points": 2, "wyrd_points": 1, "mana": 3}
    piece = piece_of(game, spent, race=race, stats={"grit": 3, "hokum": 2})
    play.end_scene(piece)
    assert (piece["grit_points"], piece["mana"]) == (after_scene, 1)
    play.rest(piece)
    assert (piece["grit_points"], piece["wyrd_points"]) == (after_rest, 1)

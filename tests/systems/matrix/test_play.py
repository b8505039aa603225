from types import SimpleNamespace

import pytest
from django.core.exceptions import ValidationError

from systems.matrix import initiative, play
from systems.matrix.apps import game
from systems.play import Fight
from tests.systems.playing import piece_of

ENGEL = {
    "attributes": {"willpower": 6, "memory": 4},
    "skills": [{"name": "Gunnery", "level": 3}, {"name": "Hovercraft", "level": 2}],
}


def test_engels_uploads():
    engel = piece_of(game, **ENGEL)
    assert "20 s, at +1 to Targets meanwhile. 6 levels" in play.upload(engel, "Rotorcraft", 4)
    assert "35 s, at +1 to Targets meanwhile. 2 levels" in play.upload(engel, "gunnery", 7)
    with pytest.raises(
        ValidationError, match=r"needs 3 levels, and 2 are free\. First drop Rotorcraft or gunnery"
    ):
        play.upload(engel, "Hovercraft", 5)
    play.drop(engel, "Rotorcraft")
    assert "25 s, at +1 to Targets meanwhile. 3 levels" in play.upload(engel, "Hovercraft", 5)


def test_slots_run_out_before_levels():
    engel = piece_of(game, **ENGEL)
    for skill in "ABCD":
        play.upload(engel, skill, 1)
    with pytest.raises(ValidationError, match="needs a free slot"):
        play.upload(engel, "E", 1)


@pytest.mark.parametrize(
    ("amount", "penalty"), [(1, 1), (9, 1), (10, 2), (15, 2), (16, 3), (21, 4), (99, 4)]
)
def test_each_band_with_a_mark_adds_one_to_targets(amount, penalty):
    piece = piece_of(game)
    play.damage(piece, "body", amount)
    assert (play.target_penalty(piece, "body"), play.target_penalty(piece, "persona")) == (
        penalty,
        0,
    )


def fight_of(*fighters):
    """Each as (name, Speed, the cards that they draw)."""
    hands = [cards for _, _, cards in fighters]
    deck = SimpleNamespace(sample=lambda deck, count: hands.pop(0) if count < 40 else [])
    fight = Fight({}, {}, SimpleNamespace(random=deck))
    for name, speed, cards in fighters:
        initiative.add_extra(fight, name, speed, str(len(cards)))
    initiative.draw(fight, "matrix")
    return fight


def test_marys_initiative():
    fight = fight_of(
        ("Marine 2", 4, [2]), ("Crunch", 6, [9]), ("Mary", 10, [7, 8]), ("Marine 1", 4, [7])
    )
    assert [each["total"] for each in fight.state["order"]] == [25, 15, 11, 6]
    turns = {}
    while fight.state["order"]:
        up = initiative.waiting(fight.state)[0]
        turns.setdefault(fight.state["turn"], []).append(up["name"])
        initiative.act(fight, up["id"])
    assert list(turns.values()) == [
        ["Mary", "Crunch", "Marine 1", "Marine 2"],
        ["Mary", "Crunch", "Marine 1"],
        ["Mary"],
    ]


def test_a_tie_goes_to_speed_and_a_held_action_can_be_used_later_in_the_turn():
    fight = fight_of(("Slow", 3, [7]), ("Quick", 5, [5]))
    quick, slow = fight.state["order"]
    assert quick["name"] == "Quick"
    initiative.hold(fight, quick["id"])
    initiative.act(fight, slow["id"])
    assert initiative.act(fight, quick["id"]) == "Quick acts. The round is over."


def test_a_persona_fights_with_its_hacks_and_the_body_without():
    hacks = [
        {"name": "Increased Reaction", "level": 4},
        {"name": "Increased Attribute", "attribute": "dexterity", "level": 2},
    ]
    fight = Fight({"1": piece_of(game, hacking=hacks)}, {})
    [inside], [outside] = initiative.fighters(fight, "matrix"), initiative.fighters(fight, "real")
    assert (inside["speed"], inside["draws"], outside["speed"], outside["draws"]) == (4, 2, 3, 1)

"""Card initiative, run by the GM.

The state holds `extras` (quick NPCs), `out` (who sits this fight out), `order` (this round's
fighters, first to last), `turn`, and who has `acted` or is `holding` in it.
"""

from collections.abc import Iterator
from random import Random

from django.core.exceptions import ValidationError

from systems.fields import Pick, Text, Whole
from systems.forms import Values, new_id
from systems.play import Button, Fight, Item, Move, Panel

DECK = list(range(1, 11)) * 4
TURN = 10
MOST_EXTRAS = 50


def board(fight: Fight) -> Iterator[Panel]:
    state = fight.state
    if state.get("order"):
        up = next(iter(waiting(state)), None)
        buttons = (
            [
                Button("act", f"{up['name']} acts", {"who": up["id"]}),
                Button("hold", given={"who": up["id"]}),
            ]
            if up
            else []
        )
        yield Panel(
            f"Turn {state['turn'] + 1}",
            note="A held action is lost when the turn ends.",
            items=[line(state, fighter, fighter is up) for fighter in in_turn(state)],
            buttons=[*buttons, Button("end_turn")],
        )
    else:
        yield Panel(
            "Initiative",
            note="Everyone draws from a freshly shuffled deck.",
            buttons=[Button("draw")],
        )
    out = state.get("out", [])
    items = [
        Item(
            each["name"],
            f"Speed {each['speed']}" if each["id"] not in out else "Not in this fight",
            Button("toggle", "Add" if each["id"] in out else "Leave out", {"who": each["id"]}),
        )
        for each in fighters(fight, state.get("world", "matrix"))
    ]
    yield Panel("Fighters", items=items, buttons=[Button("add_extra")])


def line(state: Values, fighter: Values, is_up: bool) -> Item:
    total = fighter["total"] - TURN * state["turn"]
    drawn = f"Speed {fighter['speed']}, drew {' and '.join(map(str, fighter['cards']))}"
    if fighter["id"] in state["holding"]:
        return Item(
            f"{total}: {fighter['name']}",
            "Holding",
            Button("act", "Act now", {"who": fighter["id"]}),
        )
    status = "Acted" if fighter["id"] in state["acted"] else "Up now" if is_up else "Waiting"
    return Item(f"{total}: {fighter['name']}", f"{status}. {drawn}")


def fighters(fight: Fight, world: str) -> list[Values]:
    found = []
    for key, piece in fight.party.items():
        hacked = world == "matrix" and "persona_speed" in piece.sheet.stats
        speed = piece.stat("persona_speed" if hacked else "speed")
        draws = min(max(piece.stat("initiative_cards"), 0), len(DECK)) if hacked else 1
        found.append({"id": key, "name": piece.sheet.name, "speed": speed, "draws": draws})
    return [*found, *fight.state.get("extras", [])]


def in_turn(state: Values) -> list[Values]:
    """Everyone acts in the first turn. After that, those still above 0."""
    return [
        each for each in state["order"] if not state["turn"] or each["total"] > TURN * state["turn"]
    ]


def waiting(state: Values) -> list[Values]:
    return [each for each in in_turn(state) if each["id"] not in state["acted"] + state["holding"]]


def draw(fight: Fight, world: str) -> str:
    state, random = fight.state, fight.dice.random
    if state.get("order"):
        raise ValidationError("This round isn't over yet.")
    order = []
    for fighter in fighters(fight, world):
        if fighter["id"] not in state.get("out", []):
            cards = random.sample(DECK, fighter["draws"])
            order.append(fighter | {"cards": cards, "total": fighter["speed"] + sum(cards)})
    if not order:
        raise ValidationError("Nobody is in this fight.")
    state.update(world=world, order=ranked(order, random), turn=0, acted=[], holding=[])
    return (
        "Initiative: "
        + ", ".join(f"{each['name']} {each['total']}" for each in state["order"])
        + "."
    )


def ranked(order: list[Values], random: Random) -> list[Values]:
    """By total, then Speed, then fresh draws."""
    return sorted(
        order, key=lambda f: (f["total"], f["speed"], random.sample(DECK, len(DECK))), reverse=True
    )


def act(fight: Fight, who: str) -> str:
    state, fighter = fight.state, _yet_to_act(fight.state, who)
    state["acted"].append(who)
    state["holding"] = [key for key in state["holding"] if key != who]
    over = "" if waiting(state) or state["holding"] else f" {end_turn(fight)}"
    return f"{fighter['name']} acts.{over}"


def hold(fight: Fight, who: str) -> str:
    fighter = _yet_to_act(fight.state, who)
    fight.state["holding"].append(who)
    return f"{fighter['name']} holds."


def end_turn(fight: Fight) -> str:
    state = fight.state
    if not state.get("order"):
        raise ValidationError("Draw for initiative first.")
    lost = "".join(
        f"{each['name']} loses a held action. "
        for each in state["order"]
        if each["id"] in state["holding"]
    )
    state.update(turn=state["turn"] + 1, acted=[], holding=[])
    if in_turn(state):
        return f"{lost}Turn {state['turn'] + 1} begins."
    state["order"] = []
    return f"{lost}The round is over."


def add_extra(fight: Fight, name: str, speed: int, draws: str) -> str:
    extras = fight.state.setdefault("extras", [])
    if len(extras) >= MOST_EXTRAS:
        raise ValidationError(f"A fight holds at most {MOST_EXTRAS} quick NPCs.")
    extras.append({"id": f"x{new_id()}", "name": name, "speed": speed, "draws": int(draws)})
    return f"{name} joins at the next draw."


def toggle(fight: Fight, who: str) -> str:
    """A character sits out, or comes back. A quick NPC is gone for good."""
    state = fight.state
    if not (fighter := next((each for each in fighters(fight, "real") if each["id"] == who), None)):
        raise ValidationError("That fighter has already gone.")
    if who in state.setdefault("out", []):
        state["out"].remove(who)
        return f"{fighter['name']} joins at the next draw."
    if who in fight.party:
        state["out"].append(who)
    for key in ("extras", "order"):
        state[key] = [each for each in state.get(key, []) if each["id"] != who]
    return f"{fighter['name']} is out of the fight."


def _yet_to_act(state: Values, who: str) -> Values:
    for fighter in in_turn(state) if state.get("order") else ():
        if fighter["id"] == who and who not in state["acted"]:
            return fighter
    raise ValidationError("That fighter has no action left in this turn.")


WHO = {"who": Text("Fighter")}
WORLD = Pick({"matrix": "In the Matrix", "real": "In the real world"}, "Where", initial="matrix")
EXTRA = {
    "name": Text("Quick NPC", required=True),
    "speed": Whole(0, 99, "Speed"),
    "draws": Pick({"1": "One", "2": "Two"}, "Cards", initial="1"),
}
MOVES = [
    Move("draw", "Draw", draw, {"world": WORLD}),
    Move("act", "Act", act, WHO),
    Move("hold", "Hold", hold, WHO),
    Move("end_turn", "End the turn", end_turn),
    Move("add_extra", "Add", add_extra, EXTRA),
    Move("toggle", "Leave out", toggle, WHO),
]

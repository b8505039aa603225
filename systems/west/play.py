"""Concussion, Stress, wounds, story chips, edge uses and the check look-up."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError

from systems.fields import Pick, Text, Whole
from systems.names import row_named
from systems.play import Button, Move, Panel, Piece, Play
from systems.west import tables

# For each kind of damage: the track that it runs down, what it is measured by, and its wounds.
HARM = {
    "physical": ("concussion", "size", "wounds"),
    "social": ("stress", "willpower", "social_wounds"),
}
SPENT = {"concussion": "Out cold", "stress": "Worn out"}


def board(piece: Piece) -> Iterator[Panel]:
    yield Panel(
        "Condition",
        alert=" and ".join(state for track, state in SPENT.items() if not piece.room(track)),
        stats=("size", "willpower", "dodge", "rate"),
        tracks=("concussion", "stress", "wounds", "social_wounds"),
        buttons=[Button("damage")],
    )
    edges = [key for key in piece.sheet.tracks if ":" in key]
    yield Panel("Chips and edges", tracks=["story_chips", *edges], buttons=[Button("new_session")])
    skills = [(skill["name"], skill["name"]) for skill in piece.build.choices["skills"]]
    yield Panel(
        "A check", buttons=[Button("check", options={"skill": [("", "Untrained"), *skills]})]
    )


def damage(piece: Piece, amount: int, kind: str) -> str:
    track, measure, wounds = HARM[kind]
    piece.mark(track, amount)
    piece.mark(wounds, count := amount // max(piece.stat(measure), 1))
    taken = f"{amount} {kind} damage: {count or 'no'} wound{'' if count == 1 else 's'}"
    return f"{taken}, and {piece.room(track)} {track.capitalize()} left."


def check(piece: Piece, trait: str, skill: str) -> str:
    column = f"the d{tables.DIE_SIZE[piece.stat(trait)]} column"
    training, name = piece.build.choices["training"][trait], trait.capitalize()
    if not skill:
        return f"{name}, untrained: read {column} at row {training}, and halve it, rounding down."
    if not (row := row_named(piece.build.choices["skills"], skill)):
        raise ValidationError(f"{skill} is no longer on the sheet.")
    rows = f"the best of rows 1 to {row['level']}" if row["level"] > 1 else "row 1"
    return f"{name} and {row['name']}: read {column}, {rows}."


def new_session(piece: Piece) -> str:
    for key in [key for key in piece.marks if ":" in key]:
        piece.clear(key)
    return "A new game session: every edge is refreshed."


KIND = Pick({"physical": "Physical", "social": "Social"}, "Kind", initial="physical")
TRAIT = Pick({trait: trait.capitalize() for trait in tables.TRAITS}, "Trait", initial="strength")
PLAY = Play(
    board=board,
    moves=[
        Move("damage", "Take damage", damage, {"amount": Whole(1, 999, "Damage"), "kind": KIND}),
        Move("check", "Look it up", check, {"trait": TRAIT, "skill": Text("Skill")}),
        Move("new_session", "New game session", new_session, for_everyone=True),
    ],
)

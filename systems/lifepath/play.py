"""A d100 against a skill, or against a disability's severity."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError

from systems.fields import Text
from systems.play import Button, Item, Move, Panel, Piece, Play


def board(piece: Piece) -> Iterator[Panel]:
    yield Panel("At a glance", stats=("movement", "initiative", "age", "rank"))
    if disabilities := piece.build.choices["disabilities"]:
        items = [
            Item(
                row["name"],
                f"Roll above {row['severity']}",
                Button("resist", given={"disability": row["id"]}),
            )
            for row in disabilities
        ]
        yield Panel("Disabilities", items=items)
    skills = sorted(
        (s for key, s in piece.sheet.stats.items() if key.startswith("skill:")),
        key=int,
        reverse=True,
    )
    yield Panel(
        "Skills",
        items=[Item(s.label, s.text, Button("test", given={"skill": s.key})) for s in skills],
    )


def test(piece: Piece, skill: str) -> str:
    if not (stat := piece.sheet.stats.get(skill)):
        raise ValidationError("That skill is no longer on the sheet.")
    roll = piece.dice.roll("1d100", stat.label).total
    outcome = "a success" if roll <= stat.value else "a failure"
    return f"{stat.label} {stat.text}: rolled {roll}, {outcome}."


def resist(piece: Piece, disability: str) -> str:
    if not (
        row := next((r for r in piece.build.choices["disabilities"] if r["id"] == disability), None)
    ):
        raise ValidationError("That disability is no longer on the sheet.")
    roll = piece.dice.roll("1d100", row["name"]).total
    outcome = "is shrugged off" if roll > row["severity"] else "takes hold"
    return f"{row['name']} {row['severity']}: rolled {roll}, so it {outcome}."


PLAY = Play(
    board=board,
    moves=[
        Move("test", "Roll", test, {"skill": Text("Skill", max_length=400)}),
        Move("resist", "Roll", resist, {"disability": Text("Disability")}),
    ],
)

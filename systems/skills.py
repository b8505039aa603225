"""For a game whose skills are a list of names that players type, each with a level."""

from collections.abc import Sequence

from systems import controls
from systems.fields import Words
from systems.forms import Values
from systems.sheet import Row
from systems.worksheet import Worksheet


def suggested(authors: Sequence[str], ours: Sequence[str]) -> Words:
    """The house rule that a skill's name suggests from."""
    return Words(
        "Suggested skills",
        initial=sorted([*authors, *ours]),
        help=f"Players can type others. {len(authors)} are the author's, and we added the rest.",
        control=controls.PROSE,
        ours=True,
    )


def section(sheet: Worksheet, skills: list[Values], level: str = "level") -> None:
    rows = sheet.each("skills", skills, _row, level)
    columns = ("Skill", level.capitalize())
    sheet.section("skills", "Skills", columns=columns, rows=rows, empty="No skills yet.")


def _row(sheet: Worksheet, path: str, skill: Values, level: str) -> Row:
    return Row(skill["id"], (skill["name"], str(skill[level])))

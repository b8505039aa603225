"""Checks that several games make."""

from collections.abc import Iterable

from systems.forms import Values
from systems.worksheet import Worksheet


def check_names(sheet: Worksheet, path: str, rows: Iterable[Values], noun: str) -> None:
    """Every row of the list needs a name, and one of its own."""
    for row, rule in sheet.memory.recall((path, check_names), _misnamed, list(rows)):
        unnamed = f"This {noun} needs a name."
        message = f"“{row['name']}” is listed twice." if row["name"] else unnamed
        sheet.error(f"{path}.{row['id']}.name", rule, message)


def _misnamed(rows: list[Values]) -> list[tuple[Values, str]]:
    # Stored names are already trimmed and single-spaced.
    names = [row["name"].casefold() for row in rows]
    if len({"", *names}) > len(names):
        return []
    found, seen = [], {""}
    for row, name in zip(rows, names, strict=True):
        if name in seen:
            found.append((row, "repeated_name" if name else "unnamed_row"))
        seen.add(name)
    return found

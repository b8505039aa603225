"""Checks that several games make."""

from collections.abc import Iterable

from systems.forms import Values
from systems.worksheet import Worksheet


def check_names(sheet: Worksheet, path: str, rows: Iterable[Values], noun: str) -> None:
    """Every row of the list needs a name, and one of its own."""
    seen = set()
    for row in rows:
        # Stored names are already trimmed and single-spaced.
        name = row["name"].casefold()
        if not name:
            sheet.error(f"{path}.{row['id']}.name", "unnamed_row", f"This {noun} needs a name.")
        elif name in seen:
            message = f"“{row['name']}” is listed twice."
            sheet.error(f"{path}.{row['id']}.name", "repeated_name", message)
        seen.add(name)

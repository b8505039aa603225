"""One of the GM's tables as a spreadsheet's grid, and back."""

import re
from difflib import get_close_matches

from django.core.exceptions import ValidationError

from campaigns.files import spreadsheets
from campaigns.files.spreadsheets import Grid
from systems.fields import Field
from systems.forms import Group, Rows, Values, at, new_id
from systems.game import GameSystem
from systems.names import as_key, fold, quoted, unknown

NOT_A_ROW = re.compile(r"(grand |sub)?totals?:?|sum|[-=_*`]{3,}")


def of_game(game: GameSystem) -> dict[str, Rows]:
    """The house rules that fit in a grid."""
    return {
        key: field
        for key, field in game.house_form.fields.items()
        if isinstance(field, Rows)
        and not any(isinstance(column, Group | Rows) for column in field.row.fields.values())
    }


def write(table: Rows, rows: list[Values], extension: str) -> bytes:
    columns = table.row.fields
    cells = [
        [
            row[key] if type(row[key]) is int else field.typed(row[key])
            for key, field in columns.items()
        ]
        for row in rows
    ]
    return spreadsheets.write([[str(field.label) for field in columns.values()], *cells], extension)


def read(table: Rows, old: list[Values], content: bytes) -> list[Values]:
    """The table as the file has it. A column that the file lacks keeps what each row had."""
    grid, top, keys = _find_headings(table, spreadsheets.readings(content))
    lines = [
        (n, cells) for n, cells in enumerate(grid[top + 1 :], top + 2) if "".join(cells).strip()
    ]
    if not lines:
        raise ValidationError("The file has headings, but no rows under them.")
    table.check_count(len(lines))
    first, rows = next(iter(table.row.fields)), []
    known = {fold(str(row[first])): row for row in old}
    for number, cells in lines:
        with at(f"Row {number}"):
            given = _values(table.row.fields, keys, cells)
            name = fold(str(given[first]))
            if name not in known and NOT_A_ROW.fullmatch(name):
                raise ValidationError(
                    f"{quoted(given[first])} doesn't look like an entry. Delete that row."
                )
        rows.append((known.pop(name, None) or {"id": new_id(), **table.row.default()}) | given)
    return rows


def _find_headings(table: Rows, grids: list[Grid]) -> tuple[Grid, int, dict[int, str]]:
    """The line that names the most columns, which may stand under a title."""
    fields = table.row.fields
    names = {as_key(str(name)): key for key, field in fields.items() for name in (key, field.label)}
    first = next(iter(fields))
    found = [
        (sum(key is not None for key in keys), grid, top)
        for grid in grids
        for top, cells in enumerate(grid[:50])
        if first in (keys := [names.get(as_key(cell)) for cell in cells])
    ]
    if not found:
        wanted = ", ".join(str(field.label) for field in fields.values())
        raise ValidationError(f"No line has the headings of this table: {wanted}.")
    _, grid, top = max(found, key=lambda each: each[0])
    return grid, top, _columns(grid[top], names)


def _columns(headings: list[str], names: dict[str, str]) -> dict[int, str]:
    """The key under each heading. It is blank for a column of the GM's own."""
    columns = {n: names.get(as_key(text), "") for n, text in enumerate(headings) if text.strip()}
    keys = list(columns.values())
    missing = [name for name, key in names.items() if key not in keys]
    for place, key in columns.items():
        if key and keys.count(key) > 1:
            raise ValidationError(f"Two columns are headed {quoted(headings[place])}.")
        if not key and get_close_matches(as_key(headings[place])[:100], missing):
            raise unknown(headings[place], missing, "a column of this table")
    return columns


def _values(fields: dict[str, Field], keys: dict[int, str], cells: list[str]) -> Values:
    for place, cell in enumerate(cells):
        if cell.strip() and place not in keys:
            raise ValidationError(f"{quoted(cell)} stands under no heading.")
    values = {}
    for place, key in keys.items():
        if not key:
            continue
        cell = cells[place].strip() if place < len(cells) else ""
        try:
            values[key] = fields[key].clean(cell) if cell else fields[key].default()
        except ValidationError as error:
            raise ValidationError(
                f"{fields[key].label} is {quoted(cell)}. {error.messages[0]}"
            ) from None
    return values

"""Draws a long list quickly. Rows that differ only in id and words share a stencil."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import msgspec
from markupsafe import Markup, escape

from systems import controls
from systems.fields import Named, Text
from systems.forms import Values
from systems.sheet import Hints, Sheet

if TYPE_CHECKING:
    from campaigns.live.control import Control

# A hint or problem in a row: its kind, its path after the row's id, and what it says.
Remark = tuple[str, str, Any]
# They stand in for a row's id, and then for each of its texts. No stored text can hold them.
GAPS = "\x01\x02\x03\x04\x05\x06\x07\x08"
MOST_KEPT = 1024

_stencils: dict[Hashable, str] = {}


def draw(rows: "Control") -> Markup:
    if rows.page.pins or not all(map(_is_plain, rows.field.row.fields.values())):
        return Markup().join(row.placed() for row in rows.children())
    return Markup("".join(_stencilled(rows)))


def _is_plain(field: Any) -> bool:
    return field.control in controls.PLAIN and not (isinstance(field, Named) and field.table)


def _stencilled(rows: "Control") -> Iterator[str]:
    fields, remarks = rows.field.row.fields, _remarks_by_row(rows)
    texts = (
        key
        for key, field in fields.items()
        if type(field) is Text and field.control == controls.TEXT
    )
    gap_for = dict(zip(["id", *texts], GAPS, strict=False))
    others = [(key, field.typed) for key, field in fields.items() if key not in gap_for]
    for row in rows.value:
        gaps = {key: gap for key, gap in gap_for.items() if row[key]}
        said = tuple(remarks.get(row["id"], ()))
        shape = (
            rows.field,
            rows.path,
            tuple(gaps),
            said,
            *[typed(row[key]) for key, typed in others],
        )
        if (html := _stencils.get(shape)) is None:
            if len(_stencils) >= MOST_KEPT:
                _stencils.clear()
            html = _stencils[shape] = _cut(rows, row | gaps, said)
        for key, gap in gaps.items():
            html = html.replace(gap, escape(row[key]))
        yield html


def _remarks_by_row(rows: "Control") -> dict[str, list[Remark]]:
    hints, prefix = rows.page.sheet.hints, f"{rows.path}."
    kinds: dict[str, dict[str, Any]] = {
        "prices": hints.prices,
        "notes": hints.notes,
        "options": hints.options,
        "hidden": dict.fromkeys(hints.hidden),
        "problems": rows.page.problems,
    }
    found: dict[str, list[Remark]] = {}
    for kind, by_path in kinds.items():
        for path, remark in by_path.items():
            if path.startswith(prefix):
                row_id, dot, rest = path[len(prefix) :].partition(".")
                found.setdefault(row_id, []).append((kind, dot + rest, remark))
    return found


def _cut(rows: "Control", row: Values, remarks: tuple[Remark, ...]) -> str:
    """Draws the row alone on a page that knows nothing else, so that only its shape counts."""
    sheet = Sheet("", "", "", hints=Hints())
    for kind, rest, remark in remarks:
        path = f"{rows.path}.{row['id']}{rest}"
        if kind == "problems":
            sheet.problems += [msgspec.structs.replace(problem, field=path) for problem in remark]
        elif kind == "hidden":
            sheet.hints.hidden.add(path)
        else:
            getattr(sheet.hints, kind)[path] = remark
    page = replace(rows.page, sheet=sheet, find_pins=dict)
    return str(type(rows)(page, rows.field, rows.path, [row], rows.column).child(row["id"]).draw())

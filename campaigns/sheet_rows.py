"""Draws the rows of a Sheet. A veteran has hundreds, so those of one shape share a stencil."""

from functools import lru_cache
from itertools import count
from typing import Any

from markupsafe import Markup, escape

from campaigns.drawing import dom_id, macros
from systems.sheet import Row, Section, Sheet, Stat, Track


def draw_rows(section: Section, sheet: Sheet, prefix: str) -> Markup:
    ids = dom_id(f"{prefix}row", section.key)
    return Markup("".join([draw_row(row, ids, sheet) for row in section.rows]))


def draw_row(row: Row, ids: str, sheet: Sheet) -> str:
    """`ids` is how the id of each row in its section begins."""
    words, adjusted = [f"{ids}-{dom_id(row.key)}", row.detail, *row.cells], []
    for key in row.stats:
        stat = sheet.stats[key] if key else None
        adjusted.append(stat and stat.adjusted)
        words += (key, stat.text if stat else "")
    track = sheet.tracks[row.track] if row.track else None
    boxes = track and (track.maximum, track.tint, track.fills)
    stencil = _stencil(len(row.cells), bool(row.cells[0]), bool(row.detail), boxes, *adjusted)
    # Escaped all at once. No stored text holds a NUL.
    return stencil.format(*str(escape("\0".join(words))).split("\0"))


@lru_cache(maxsize=256)
def _stencil(cells: int, named: bool, detailed: bool, boxes: Any, *adjusted: bool | None) -> str:
    """A row with a numbered gap for each of its words."""
    gaps, sheet = map("{{{}}}".format, count()), Sheet("", "", "")
    row_id, detail, name, *rest = (next(gaps) for _ in range(2 + cells))
    keys = []
    for is_adjusted in adjusted:
        key, text = next(gaps), next(gaps)
        keys.append("" if is_adjusted is None else key)
        sheet.stats[key] = Stat(key, "", 0, (), text, adjusted=bool(is_adjusted))
    if boxes:
        sheet.tracks["track"] = Track("track", "", *boxes)
    row = Row("", (name * named, *rest), detail * detailed, tuple(keys), "track" if boxes else "")
    return str(macros("sheets/parts.html").row(row, sheet, row_id))

"""A Section, with its stats and tracks looked up, as plain data for the layout."""

from collections.abc import Mapping
from typing import Any

from campaigns.printing.packet import Copy
from systems.numbers import to_json
from systems.sheet import Row, Section, Stat, Track

Data = dict[str, Any]
Marks = Mapping[str, int]

# Past these, half a page's width would make a column that runs on beside nothing.
LONG_TEXT = 1200
LONG_LIST = 18
# Past this, a number is easier to write than boxes are to count.
MOST_BOXES = 100


def drawn(section: Section, copy: Copy, marks: Marks) -> Data:
    rows = [_row(row, copy, marks) for row in section.rows]
    text = "" if copy.blank else section.text
    long_list = len(rows) > LONG_LIST and not section.wide
    return {
        "title": section.title,
        "wide": section.wide or long_list or len(text) + 40 * text.count("\n") > LONG_TEXT,
        "halved": long_list,
        "figures": [] if copy.blank else to_json(section.figures),
        "stats": [_stat(copy.sheet.stats[key], copy) for key in section.stats],
        "tracks": [_track(copy.sheet.tracks[key], copy, marks) for key in section.tracks],
        "columns": section.columns,
        "rows": rows,
        "text": text,
        "writable": not (section.figures or section.stats or section.tracks)
        and not any(row.stats for row in section.rows),
    }


def _stat(stat: Stat, copy: Copy) -> Data:
    return {"label": stat.label, "text": "" if copy.blank else stat.text}


def _track(track: Track, copy: Copy, marks: Marks) -> Data:
    countable = not copy.blank and track.maximum is not None and track.maximum <= MOST_BOXES
    return {
        "label": track.label,
        "tint": track.tint,
        "boxes": track.maximum if countable else None,
        "maximum": None if track.maximum is None else "" if copy.blank else str(track.maximum),
        "marked": marks.get(track.key, 0),
    }


def _row(row: Row, copy: Copy, marks: Marks) -> Data:
    sheet = copy.sheet
    cells = [*row.cells[:1], *("" for _ in row.cells[1:])] if copy.blank else row.cells
    return {
        "cells": cells,
        "values": [""] * len(row.stats) if copy.blank else sheet.values_in(row),
        "detail": "" if copy.blank else row.detail,
        "track": _track(sheet.tracks[row.track], copy, marks) if row.track else None,
    }

"""A Sheet as text for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from systems.numbers import show
from systems.sheet import Row, Section, Sheet, Track

WIDTH = 80
# One long cell isn't allowed to push its whole column to the right.
WIDEST_COLUMN = 36
INDENT = "  "


def render(sheet: Sheet) -> str:
    parts = [
        _heading(sheet),
        *(_section(section, sheet) for section in sheet.shown_sections if not section.is_empty),
        _verdict(sheet),
    ]
    return "\n\n".join("\n".join(part) for part in parts)


def _heading(sheet: Sheet) -> Iterator[str]:
    yield sheet.name
    yield "=" * min(len(sheet.name), WIDTH)
    yield " · ".join(filter(None, [sheet.game_title, sheet.tagline]))
    for budget in sheet.budgets.values():
        yield f"{budget.label}: {show(budget.spent)} of {show(budget.total)}"


def _section(section: Section, sheet: Sheet) -> Iterator[str]:
    stats = [sheet.stats[key] for key in section.stats]
    tracks = [sheet.tracks[key] for key in section.tracks]
    yield section.title
    yield from (INDENT + figure.caption for figure in section.figures)
    yield from _aligned([(stat.label, stat.text) for stat in stats])
    yield from _aligned([(track.label, _room(track)) for track in tracks])
    if section.rows:
        yield from _table(section, sheet)
    yield from _wrapped(section.text, INDENT)


def _table(section: Section, sheet: Sheet) -> Iterator[str]:
    heading, *lines = _aligned([section.columns, *(_cells(row, sheet) for row in section.rows)])
    if heading:
        yield heading
    for row, line in zip(section.rows, lines, strict=True):
        yield line
        yield from _wrapped(row.detail, INDENT * 2)


def _cells(row: Row, sheet: Sheet) -> list[str]:
    track = [_room(sheet.tracks[row.track])] if row.track else []
    return [*row.cells, *sheet.values_in(row), *track]


def _room(track: Track) -> str:
    return "__" if track.maximum is None else f"__ of {track.maximum}"


def _verdict(sheet: Sheet) -> Iterator[str]:
    yield "This character is legal." if sheet.legal else "This character is not legal."
    for problem in sheet.problems:
        yield from _wrapped(f"{problem.severity.capitalize()}: {problem.message}", INDENT)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    columns = zip_longest(*rows, fillvalue="")
    widths = [min(max(map(len, column)), WIDEST_COLUMN) for column in columns]
    return [(INDENT + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows]


def _wrapped(text: str, indent: str) -> Iterator[str]:
    for line in text.splitlines():
        yield textwrap.fill(line, WIDTH, initial_indent=indent, subsequent_indent=indent)

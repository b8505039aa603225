"""The parts of the live sheet that an edit changed, down to single stats and rows."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec.structs import replace

from campaigns.drawing import dom_id, macros
from campaigns.live.readouts import differing
from campaigns.live.swaps import Swap, morph
from campaigns.sheet_rows import draw_row
from systems.sheet import Section, Sheet


def of_sheet(before: Sheet, after: Sheet) -> Iterator[Swap]:
    draw = macros("sheets/panel.html")
    if before.budgets != after.budgets:
        yield morph(draw.budgets(after))
    if (before.name, before.tagline) != (after.name, after.tagline):
        yield morph(draw.name(after))
    if before.problems != after.problems:
        yield morph(draw.problems(after))
    old, new = _sections(before), _sections(after)
    if [section.key for section in old] != [section.key for section in new]:
        yield morph(draw.sections(after))
        return
    stats = differing(before.stats, after.stats)
    tracks = differing(before.tracks, after.tracks)
    for was, section in zip(old, new, strict=True):
        yield from _of_section(was, section, after, stats, tracks)


def _sections(sheet: Sheet) -> list[Section]:
    return [section for section in sheet.sections if section.place == "everywhere"]


def _of_section(
    old: Section, new: Section, sheet: Sheet, stats: set[str], tracks: set[str]
) -> Iterator[Swap]:
    draw, same = macros("sheets/parts.html"), old == new
    if same and not (stats or tracks):
        return
    if not (same or _rows_line_up(old, new)) or not tracks.isdisjoint(new.tracks):
        yield morph(draw.section(new, sheet, fold=new.is_long))
        return
    for key in new.stats:
        if key in stats:
            yield morph(draw.stat(sheet.stats[key], dom_id("stat", new.key, key)))
    if not same or tracks or any(map(attrgetter("stats"), new.rows)):
        yield from _of_rows(old, new, sheet, stats | tracks)


def _of_rows(old: Section, new: Section, sheet: Sheet, changed: set[str]) -> Iterator[Swap]:
    """`changed` has the keys of the stats and tracks that differ."""
    known = {row.key: row for row in old.rows}
    for place, row in enumerate(new.rows):
        was = known.pop(row.key, None)
        differs = was is not row and was != row
        if differs or row.track in changed or (row.stats and not changed.isdisjoint(row.stats)):
            html, above = draw_row(row, dom_id("row", new.key), sheet), new.rows[place - 1].key
            yield (
                morph(html, "tbody")
                if was
                else Swap(html, "afterend", dom_id("row", new.key, above), "tbody")
            )
    for key in known:
        yield Swap("", "delete", dom_id("row", new.key, key))


def _rows_line_up(old: Section, new: Section) -> bool:
    """Whether only rows differ, and those that stay are in the same order under the same first."""
    if not (
        old.rows and new.rows and old.is_long == new.is_long and replace(old, rows=new.rows) == new
    ):
        return False
    was, now = ([row.key for row in section.rows] for section in (old, new))
    if was == now:
        return len(set(now)) == len(now)
    both = set(was) & set(now)
    distinct = len(set(was)) == len(was) and len(set(now)) == len(now)
    in_order = [key for key in was if key in both] == [key for key in now if key in both]
    return distinct and in_order and now[0] in both

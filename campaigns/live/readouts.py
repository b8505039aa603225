"""The parts of a step that an edit changed."""

from collections.abc import Hashable, Iterator, Mapping

from campaigns.drawing import macros
from campaigns.live.control import Control
from campaigns.live.edit import Outcome
from campaigns.live.page import Page
from campaigns.live.swaps import Swap, morph
from systems.changes import Change
from systems.forms import Group, Rows
from systems.paths import Gone, outward
from systems.sheet import Section, Sheet
from systems.steps import Do, Show


def of_step(before: Page, after: Page, done: Outcome) -> Iterator[Swap]:
    parts = macros("live/parts.html")
    if before.tabs != after.tabs or len(before.sheet.errors) != len(after.sheet.errors):
        yield morph(parts.tabs(after))
    old, new = before.sheet.hints, after.sheet.hints
    if old.hidden != new.hidden and _outline(before) != _outline(after):
        yield morph(parts.step(after))
        return
    redrawn = {*old.hidden ^ new.hidden, *differing(old.options, new.options)}
    hinted = {
        *differing(old.prices, new.prices),
        *differing(old.notes, new.notes),
        *differing(before.problems, after.problems),
    }
    pair = (page.control(done.echoed) for page in (before, after))
    is_shown = done.echoed and all(control.shows_only_its_value for control in pair)
    yield from _of_controls(
        after, done.changes, redrawn, hinted, done.echoed if is_shown else done.typing
    )
    for part in after.shown:
        if isinstance(part, Show) and _contents(before, part) != _contents(after, part):
            yield morph(parts.show(after, part))
        elif isinstance(part, Do) and part.action in hinted:
            yield morph(parts.do(after, part))


def differing(old: Mapping[str, Hashable], new: Mapping[str, Hashable]) -> set[str]:
    return {key for key, _ in old.items() ^ new.items()}


def _of_controls(
    page: Page, changes: list[Change], redrawn: set[str], hinted: set[str], shown: str
) -> Iterator[Swap]:
    """The input at `shown` already has its new value, and is left alone."""
    moved: dict[str, Change] = {}
    for change in changes:
        outer, _, key = change.path.rpartition(".")
        if change.place is not None:
            moved[change.path] = change
            hinted.add(outer)
            continue
        (hinted if change.path == shown else redrawn).add(change.path)
        if key == "name" and "." in outer:
            # The row's buttons and the list's suggestions go by its name.
            hinted.update((outer, outer.rpartition(".")[0]))
    sent: set[str] = set()
    # Outer paths first, and a list's rows in the order in which they came and went.
    for path in sorted([*moved, *sorted((redrawn | hinted) - moved.keys())], key=_depth):
        if not sent.isdisjoint(_outer(path)) or not _is_drawn(page, path):
            continue
        if path in moved:
            sent.add(path)
            yield _of_row(page, moved[path])
        elif control := _control(page, path):
            holds_others = isinstance(control.field, Group | Rows)
            if path in redrawn or not (holds_others or path == shown):
                sent.add(path)
                yield morph(control.draw())
            elif path not in page.sheet.hints.hidden:
                yield morph(_hints(control))


def _of_row(page: Page, change: Change) -> Swap:
    rows = page.control(change.path.rpartition(".")[0])
    if change.after is None:
        return Swap("", "delete", f"{rows.id}-{change.before['id']}")
    html = rows.child(change.after["id"]).draw()
    if not change.place:
        return Swap(html, "afterbegin", f"{rows.id}--rows")
    return Swap(html, "afterend", f"{rows.id}-{rows.value[change.place - 1]['id']}")


def _hints(control: Control) -> str:
    parts = macros("controls/parts.html")
    is_list = isinstance(control.field, Rows)
    draw = parts.list_end if is_list else parts.row_end if control.is_row else parts.hints
    return str(draw(control))


def _control(page: Page, path: str) -> Control | None:
    """None for a row that has just gone, or a problem with part of a value."""
    try:
        control = page.control(path)
    except (Gone, KeyError, AttributeError):
        return None
    return None if control.field.server else control


def _is_drawn(page: Page, path: str) -> bool:
    outer = _outer(path)
    on_step = path in page.shown or any(each in page.shown for each in outer)
    return on_step and page.sheet.hints.hidden.isdisjoint(outer)


def _outer(path: str) -> list[str]:
    return outward(path)[1:]


def _depth(path: str) -> int:
    return path.count(".")


def _outline(page: Page) -> object:
    return page.shown, page.next_step


def _contents(page: Page, part: Show) -> object:
    section = page.section(part.section)
    return section and (section, _quoted_in(section, page.sheet))


def _quoted_in(section: Section, sheet: Sheet) -> list[object]:
    """The stats and tracks that a section refers to."""
    stats = [*section.stats, *(key for row in section.rows for key in row.stats)]
    tracks = [*section.tracks, *(row.track for row in section.rows)]
    return [*map(sheet.stats.get, stats), *map(sheet.tracks.get, tracks)]

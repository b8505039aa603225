"""The difference between two sets of choices. Undo, the live page and reviews all read it."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from systems import paths
from systems.fields import Field
from systems.forms import Group, Rows, Values


class Change(Struct, frozen=True, array_like=True):
    path: str
    before: Any
    after: Any
    # Only for a row that is added (`before` is None) or removed: where it stands in its list.
    place: int | None = None

    @property
    def opposite(self) -> "Change":
        return Change(self.path, self.after, self.before, self.place)


def between(field: Field, before: Any, after: Any, path: str = "") -> Iterator[Change]:
    """The smallest changes that, applied in order, turn `before` into `after`."""
    if isinstance(field, Group):
        for key, inner in field.fields.items():
            if before[key] is not after[key] and before[key] != after[key]:
                yield from between(inner, before[key], after[key], f"{path}.{key}".lstrip("."))
    elif isinstance(field, Rows):
        yield from _between_rows(field, before, after, path)
    elif before != after:
        yield Change(path, before, after)


def apply(values: Values, changes: Iterable[Change]) -> Values:
    for change in changes:
        if change.place is None:
            values = paths.put(values, change.path, change.after)
            continue
        path = change.path.rpartition(".")[0]
        rows = paths.get(values, path).copy()
        if change.after is None:
            del rows[change.place]
        else:
            rows.insert(change.place, change.after)
        values = paths.put(values, path, rows)
    return values


def revert(values: Values, changes: list[Change]) -> Values:
    return apply(values, (change.opposite for change in reversed(changes)))


def _between_rows(
    field: Rows, before: list[Values], after: list[Values], path: str
) -> Iterator[Change]:
    old, new = {row["id"]: row for row in before}, {row["id"]: row for row in after}
    if [key for key in old if key in new] != [key for key in new if key in old]:
        yield Change(path, before, after)
        return
    if not old.keys() <= new.keys():
        for place, row in reversed(list(enumerate(before))):
            if row["id"] not in new:
                yield Change(f"{path}.{row['id']}", row, None, place)
    for place, (key, row) in enumerate(new.items()):
        if key not in old:
            yield Change(f"{path}.{key}", None, row, place)
        elif row is not old[key]:
            yield from between(field.row, old[key], row, f"{path}.{key}")

"""Dotted paths into choices or house rules: "traits.essence", "skills.r2.level"."""

from operator import indexOf, itemgetter
from typing import Any, cast

from django.core.exceptions import ValidationError

from systems.fields import Field
from systems.forms import Group, Rows, Values
from systems.names import quoted


class Gone(ValidationError):
    def __init__(self) -> None:
        super().__init__("That row has been removed, perhaps in another tab.")


def fields_along(root: Group, path: str) -> list[Field]:
    """The field that each part of the path names. A row's id gives the list's `row` Group."""
    found: list[Field] = []
    field: Field = root
    for key in path.split("."):
        if isinstance(field, Rows):
            field = field.row
        elif isinstance(field, Group) and key in field.fields:
            field = field.fields[key]
        else:
            raise ValidationError(f"There is no field called {quoted(path)}.")
        found.append(field)
    return found


def field_at(root: Group, path: str) -> Field:
    return fields_along(root, path)[-1]


def position(rows: list[Values], row_id: str) -> int | None:
    try:
        return indexOf(map(itemgetter("id"), rows), row_id)
    except ValueError:
        return None


def get(values: Any, path: str) -> Any:
    for key in path.split("."):
        values = values[_index(values, key)]
    return values


def put(values: Any, path: str, value: Any) -> Values:
    """A copy with the value at `path` replaced. What is unchanged is shared."""
    key, _, rest = path.partition(".")
    index = _index(values, key)
    changed = values.copy()
    changed[index] = put(values[index], rest, value) if rest else value
    return cast("Values", changed)


def label(root: Group, values: Values, path: str) -> str:
    """The path in a person's words, as "Skills › Steal › Level"."""
    keys, words = path.split("."), []
    for depth, field in enumerate(fields_along(root, path), 1):
        value = get(values, ".".join(keys[:depth]))
        is_row = isinstance(value, dict) and "id" in value
        words.append((is_row and value.get("name")) or str(field.label))
    return " › ".join(words)


def outward(path: str) -> list[str]:
    """The path, then each one that holds it."""
    keys = path.split(".")
    return [".".join(keys[:depth]) for depth in range(len(keys), 0, -1)]


def within(path: str, outer: str) -> bool:
    return path == outer or path.startswith(f"{outer}.")


def _index(values: Any, key: str) -> int | str:
    if not isinstance(values, list):
        return key
    if (index := position(values, key)) is None:
        raise Gone
    return index

"""Fields that hold other fields, and the choices that every character has."""

import re
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.utils import pretty_name

from systems import controls
from systems.fields import Field, Prose, Text
from systems.names import as_key, quoted, unknown

# Clean values by key: a character's choices, a campaign's house rules, or one row of either.
Values = dict[str, Any]

MOST_ROWS = 500
ROW_ID = re.compile(r"[a-z0-9]{1,16}")


class Form(forms.Form):
    """Declares the keys of a set of choices, of house rules, or of one row."""


class CharacterForm(Form):
    name = Text()
    description = Prose(help="What a stranger would notice. The other players can read this.")
    history = Prose(help="Where they come from, and what drives them.")
    possessions = Prose(help="One thing to a line.")


class Misplaced(ValidationError):
    """A refusal that knows where in a file it happened."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.place, self.cause = place, cause


@contextmanager
def at(place: str) -> Iterator[None]:
    """Name the key or "[row]" being read in any refusal raised inside."""
    try:
        yield
    except Misplaced as error:
        dot = "" if error.place.startswith("[") else "."
        raise Misplaced(f"{place}{dot}{error.place}", error.cause) from None
    except ValidationError as error:
        raise Misplaced(place, " ".join(error.messages)) from None


def new_id() -> str:
    return secrets.token_hex(4)


class Group(Field):
    """An object with fixed keys, from a Form or a mapping of fields."""

    control = controls.GROUP
    json_types = (dict,)
    expected = "an object"

    def __init__(
        self,
        form: type[Form] | Mapping[str, Field],
        label: str | None = None,
        *,
        in_words: Callable[[Values], str] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(label, **kwargs)
        self.in_words = in_words
        declared: Mapping[str, Any] = form if isinstance(form, Mapping) else form.base_fields
        self.fields: dict[str, Field] = dict(declared)
        for key, field in self.fields.items():
            if not isinstance(field, Field):
                raise TypeError(f"“{key}” must be a field from systems.fields or systems.forms.")
            field.label = field.label or pretty_name(key)

    def default(self) -> Values:
        return {key: field.default() for key, field in self.fields.items()}

    def read(self, value: Any) -> Values:
        given = self.read_given(value)
        return {
            key: given[key] if key in given else field.default()
            for key, field in self.fields.items()
        }

    def read_given(self, value: Any) -> Values:
        """Only the keys that are there."""
        self.check_type(value)
        given = {}
        for name, item in value.items():
            if (key := name if name in self.fields else as_key(name)) not in self.fields:
                raise unknown(name, self.fields, "a known key")
            if key in given:
                raise ValidationError(f"“{key}” is given twice.")
            with at(key):
                given[key] = self.fields[key].read(item)
        return given

    def write(self, value: Any) -> Any:
        return {k: self.fields[k].write(v) if k in self.fields else v for k, v in value.items()}

    def describe(self, value: Any) -> str:
        if self.in_words:
            return self.in_words(value)
        return ", ".join(
            text if key == "name" else f"{field.label}: {text}"
            for key, field in self.fields.items()
            if value.get(key) is not False and key in value and (text := field.describe(value[key]))
        )


class Rows(Field):
    """A list of objects. Each has a stable `id`, so edits from two tabs find the same row."""

    control = controls.ROWS
    json_types = (list,)
    expected = "a list"

    def __init__(
        self,
        form: type[Form] | Mapping[str, Field],
        label: str | None = None,
        *,
        noun: str,
        most: int = MOST_ROWS,
        catalogue: str = "",
        in_words: Callable[[Values], str] | None = None,
        **kwargs: Any,
    ) -> None:
        """A new row whose name is in the house-rule table `catalogue` starts as a copy of it,
        with its `from_catalogue` flag set. `in_words` describes a row in a review.
        """
        super().__init__(label, **kwargs)
        self.row = Group(form, noun.capitalize(), in_words=in_words)
        self.noun, self.most, self.catalogue = noun, most, catalogue

    def default(self) -> list[Values]:
        return self.read(list(self.initial or ()))

    def read(self, value: Any) -> list[Values]:
        self.check_type(value)
        self.check_count(len(value))
        rows: dict[str, Values] = {}
        taken = {item.get("id") for item in value if _has_text_id(item)}
        # Counted ids, so that the same file always gives the same character.
        fresh = (f"r{n}" for n in range(1, 2 * len(value) + 1) if f"r{n}" not in taken)
        for number, item in enumerate(value, 1):
            if item not in ({}, None):
                with at(f"[{number}]"):
                    self.row.check_type(item)
                    row_id = self.check_id(item.get("id") or next(fresh))
                    row = self.row.read({key: item[key] for key in item if key != "id"})
                    # A row that was copied and pasted in a file is a row of its own.
                    row_id = next(fresh) if row_id in rows else row_id
                    rows[row_id] = {"id": row_id, **row}
        return list(rows.values())

    def new_row(self, row_id: str = "", **values: Any) -> Values:
        return {"id": self.check_id(row_id or new_id()), **self.row.read(values)}

    def check_count(self, count: int) -> None:
        if count > self.most:
            raise ValidationError(f"This list holds at most {self.most} rows, not {count}.")

    @staticmethod
    def check_id(row_id: object) -> str:
        if not isinstance(row_id, str) or not ROW_ID.fullmatch(row_id):
            raise ValidationError(f"A row's id is up to 16 of a-z and 0-9, not {quoted(row_id)}.")
        return row_id

    def describe(self, value: Any) -> str:
        return "; ".join(self.row.describe(row) for row in value)


def _has_text_id(item: object) -> bool:
    return isinstance(item, dict) and isinstance(item.get("id"), str)

"""A field at its place on a live page."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from campaigns.drawing import macros
from campaigns.live import stencils
from systems import controls, paths
from systems.fields import Named, Pick
from systems.forms import Group, Rows, Values
from systems.numbers import Number
from systems.sheet import Problem

if TYPE_CHECKING:
    from campaigns.live.page import Page


class Control:
    """Control templates get one as `c`."""

    __slots__ = ("column", "field", "id", "page", "path", "value")

    def __init__(self, page: "Page", field: Any, path: str, value: Any, column: str) -> None:
        self.page, self.field, self.path, self.value = page, field, path, value
        # The path without its rows' ids.
        self.column = column
        self.id = "c-" + path.replace(".", "-")

    def child(self, key: str) -> "Control":
        path = f"{self.path}.{key}" if self.path else key
        if isinstance(self.field, Rows):
            return Control(self.page, self.field.row, path, paths.get(self.value, key), self.column)
        column = f"{self.column}.{key}" if self.column else key
        return Control(self.page, self.field.fields[key], path, self.value[key], column)

    def children(self) -> list["Control"]:
        """A group's fields, or a list's rows."""
        if not isinstance(self.field, Rows):
            return [self.child(key) for key, each in self.field.fields.items() if not each.server]
        page, row, path = self.page, self.field.row, self.path
        return [Control(page, row, f"{path}.{v['id']}", v, self.column) for v in self.value]

    @property
    def is_row(self) -> bool:
        return isinstance(self.field, Group) and "id" in self.value

    @property
    def label(self) -> str:
        return str((self.is_row and self.value.get("name")) or self.field.label)

    @property
    def typed(self) -> str:
        return str(self.field.typed(self.value))

    @property
    def price(self) -> Number | None:
        return self.page.sheet.hints.prices.get(self.path)

    @property
    def note(self) -> str:
        return self.page.sheet.hints.notes.get(self.path, "")

    @property
    def problems(self) -> Sequence[Problem]:
        return self.page.problems.get(self.path, ())

    @property
    def options(self) -> list[tuple[str, str]]:
        """(value, label) pairs. What is chosen stays among them after it is withdrawn."""
        options = list(self._offered())
        if self.value and all(value != self.value for value, _ in options):
            options.append((self.value, self.field.describe(self.value)))
        return options

    @property
    def shows_only_its_value(self) -> bool:
        """Whether a browser that has set its input has nothing to redraw but the hints."""
        if self.field.control != controls.SELECT or not self.value:
            return self.field.control in controls.PLAIN
        return self.value in dict(self._offered()) and not self.detail(self.value)

    def _offered(self) -> Sequence[tuple[str, str]]:
        if self.path in self.page.sheet.hints.options:
            return self.page.sheet.hints.options[self.path]
        if isinstance(self.field, Pick):
            return list(self.field.options.items())
        if isinstance(self.field, Named) and self.field.table:
            return [(row["name"], row["name"]) for row in self.page.house_rules[self.field.table]]
        return ()

    def detail(self, option: str) -> str:
        """A line about one option: the field's own, or its table's `about` or `notes`."""
        if isinstance(self.field, Pick):
            return self.field.details.get(option, "")
        rows = self.page.house_rules[self.field.table] if self.field.table else ()
        return _about(next((row for row in rows if row["name"] == option), {}))

    @property
    def names_to_add(self) -> dict[str, str]:
        """For a list: its catalogue, options or untaken suggestions, each with a line about it."""
        if self.field.catalogue:
            return {row["name"]: _about(row) for row in self.page.house_rules[self.field.catalogue]}
        name = self.field.row.fields.get("name")
        if isinstance(name, Pick):
            return {label: name.details.get(key, "") for key, label in name.options.items()}
        taken = {row["name"].casefold() for row in self.value} if name else ()
        return {text: "" for text in self.page.suggestions(name) if text.casefold() not in taken}

    def draw(self) -> Markup:
        if self.path in self.page.sheet.hints.hidden:
            return Markup(f'<div id="{self.id}" hidden></div>')
        if self.is_row:
            return Markup(macros("controls/parts.html").row(self))
        return Markup(macros(self.field.control).control(self))

    def draw_rows(self) -> Markup:
        return stencils.draw(self)

    def placed(self) -> Markup:
        """The control, and whatever is pinned to it."""
        pinned = self.page.pins.get(self.path)
        return Markup().join([self.draw(), pinned]) if pinned else self.draw()


def _about(row: Values) -> str:
    return str(row.get("about") or row.get("notes") or "")

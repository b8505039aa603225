"""One step of a live form, and the controls on it, as templates see them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from markupsafe import Markup

from campaigns.jinja import macros
from systems import paths
from systems.fields import Field, Named, Pick, Text
from systems.forms import Group, Rows, Values
from systems.game import Action
from systems.numbers import Number
from systems.sheet import Problem, Section, Sheet
from systems.steps import Box, Do, Part, Show, Step


@dataclass
class Page:
    form: Group
    values: Values
    house_rules: Values
    sheet: Sheet
    steps: Mapping[str, Step]
    step: Step
    actions: Mapping[str, Action] = field(default_factory=dict)
    # Gives what is pinned beside controls, by path. Called only when a list or step is drawn.
    find_pins: Callable[[], Mapping[str, Markup]] = dict

    @cached_property
    def pins(self) -> Mapping[str, Markup]:
        return self.find_pins()

    @cached_property
    def problems(self) -> dict[str, list[Problem]]:
        by_field: dict[str, list[Problem]] = {}
        for problem in self.sheet.problems:
            by_field.setdefault(problem.field, []).append(problem)
        return by_field

    @cached_property
    def tabs(self) -> list[tuple[Step, int]]:
        """The steps on offer, each with its number of errors."""
        fields = [error.field for error in self.sheet.errors]
        return [
            (step, sum(map(step.concerns, fields)) if fields else 0)
            for key, step in self.steps.items()
            if step is self.step or f"step:{key}" not in self.sheet.hints.hidden
        ]

    @property
    def next_step(self) -> Step | None:
        steps = [step for step, _ in self.tabs]
        return next(iter(steps[steps.index(self.step) + 1 :]), None)

    @cached_property
    def shown(self) -> list[Part]:
        """Every part of the step, boxes included, that the rules haven't hidden."""
        return list(self._shown(self.step.parts))

    def _shown(self, parts: Sequence[Part]) -> Iterator[Part]:
        for part in parts:
            if not self.hides(part):
                yield part
                if isinstance(part, Box):
                    yield from self._shown(part.parts)

    def hides(self, part: Part) -> bool:
        key = part.key if isinstance(part, Box) else part.action if isinstance(part, Do) else None
        return key in self.sheet.hints.hidden

    def has_problem_in(self, box: Box) -> bool:
        inside = Step("", "", *box.parts)
        return any(map(inside.holds, [*(e.field for e in self.sheet.errors), *self.pins]))

    def step_for(self, problem: Problem) -> Step | None:
        return next((step for step, _ in self.tabs if step.concerns(problem.field)), None)

    def section(self, key: str) -> Section | None:
        return next((section for section in self.sheet.sections if section.key == key), None)

    def control(self, path: str) -> "Control":
        control = Control(self, self.form, "", self.values, "")
        for key in path.split("."):
            control = control.child(key)
        return control

    def draw(self, part: Part) -> Markup:
        if isinstance(part, str):
            return self.control(part).placed()
        if self.hides(part):
            return Markup()
        parts = macros("live/parts.html")
        draw = (
            parts.box
            if isinstance(part, Box)
            else parts.show
            if isinstance(part, Show)
            else parts.do
        )
        return Markup(draw(self, part))

    def datalists(self) -> Iterator[tuple[str, Sequence[str]]]:
        """The suggestions for each text box, once for all the rows of a list."""
        pending = [(path, paths.field_at(self.form, path)) for path in self.step.paths]
        for column, found in pending:
            if isinstance(found, Group | Rows):
                inner = found.row.fields if isinstance(found, Rows) else found.fields
                pending += [(f"{column}.{key}", each) for key, each in inner.items()]
            elif suggestions := self.suggestions(found):
                yield column, suggestions

    def suggestions(self, field: Field | None) -> Sequence[str]:
        if not isinstance(field, Text):
            return ()
        if not isinstance(field.suggest, str):
            return field.suggest
        return [s if isinstance(s, str) else s["name"] for s in self.house_rules[field.suggest]]


class Control:
    """A field at its place on the page. Control templates get one as `c`."""

    __slots__ = ("column", "field", "id", "page", "path", "value")

    def __init__(self, page: Page, field: Any, path: str, value: Any, column: str) -> None:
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
        options = list(self.page.sheet.hints.options.get(self.path, self._own_options()))
        if self.value and all(value != self.value for value, _ in options):
            options.append((self.value, self.field.describe(self.value)))
        return options

    def _own_options(self) -> Sequence[tuple[str, str]]:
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
        row: Values = next((row for row in rows if row["name"] == option), {})
        return str(row.get("about") or row.get("notes") or "")

    @property
    def names_to_add(self) -> list[str]:
        """For a list: names from its catalogue, or the options or suggestions not yet taken."""
        if self.field.catalogue:
            return [row["name"] for row in self.page.house_rules[self.field.catalogue]]
        name = self.field.row.fields.get("name")
        if isinstance(name, Pick):
            return list(name.options.values())
        taken = {row["name"].casefold() for row in self.value} if name else ()
        return [text for text in self.page.suggestions(name) if text.casefold() not in taken]

    def draw(self) -> Markup:
        if self.path in self.page.sheet.hints.hidden:
            return Markup(f'<div id="{self.id}" hidden></div>')
        drawn: Markup
        if self.is_row:
            drawn = macros("controls/parts.html").row(self)
        else:
            drawn = macros(self.field.control).control(self)
        return drawn

    def placed(self) -> Markup:
        """The control, and whatever is pinned to it."""
        pinned = self.page.pins.get(self.path)
        return Markup().join([self.draw(), pinned]) if pinned else self.draw()

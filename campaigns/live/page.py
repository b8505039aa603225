"""One step of a live form, as templates see it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup

from campaigns.drawing import macros
from campaigns.live.control import Control
from systems import paths
from systems.fields import Field, Text
from systems.forms import Group, Rows, Values
from systems.game import Action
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
    def problems(self) -> dict[str, tuple[Problem, ...]]:
        by_field: dict[str, list[Problem]] = {}
        for problem in self.sheet.problems:
            by_field.setdefault(problem.field, []).append(problem)
        return {path: tuple(problems) for path, problems in by_field.items()}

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

    def control(self, path: str) -> Control:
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

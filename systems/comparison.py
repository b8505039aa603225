"""Two states of a character side by side: the choices, their cost, and the stats that followed."""

from collections.abc import Iterator
from typing import NamedTuple

from systems import changes, paths
from systems.changes import Change
from systems.forms import Group, Values
from systems.numbers import Number, show
from systems.sheet import Budget, Problem, Sheet


class Line(NamedTuple):
    path: str
    label: str
    # Blank for what is new, or gone.
    before: str
    after: str
    cost: Number = 0


class Comparison(NamedTuple):
    choices: list[Line]
    budgets: list[Line]
    stats: list[Line]
    new_errors: list[Problem]
    mended_errors: list[Problem]

    @property
    def moves_numbers(self) -> bool:
        return bool(self.budgets or self.stats)

    def __bool__(self) -> bool:
        return any(self)


def compare(before: Sheet, after: Sheet) -> Comparison:
    old_errors, new_errors = set(before.errors), set(after.errors)
    return Comparison(
        choices=[],
        budgets=list(_differences(_budgets(before), _budgets(after))),
        stats=list(_differences(_stats(before), _stats(after))),
        new_errors=[error for error in after.errors if error not in old_errors],
        mended_errors=[error for error in before.errors if error not in new_errors],
    )


def compare_builds(
    form: Group, old: Values, before: Sheet, new: Values, after: Sheet
) -> Comparison:
    """`compare`, with each changed choice and what it cost. The costs add up to the budgets'."""
    lines = {line.path: line for line in changed_values(form, old, new)}
    # A purchase belongs to the change at, around or inside its path.
    inside = {outer: path for path in reversed(lines) for outer in paths.outward(path)}
    for path in {**before.purchases, **after.purchases}:
        was, now = before.purchases.get(path), after.purchases.get(path)
        old_cost, new_cost = was.cost if was else 0, now.cost if now else 0
        if old_cost == new_cost:
            continue
        if cause := next((p for p in paths.outward(path) if p in lines), inside.get(path)):
            lines[cause] = lines[cause]._replace(cost=lines[cause].cost + new_cost - old_cost)
        elif bought := now or was:
            label = f"Price of {bought.label}"
            lines[path] = Line(path, label, show(old_cost), show(new_cost), new_cost - old_cost)
    return compare(before, after)._replace(choices=list(lines.values()))


def changed_values(form: Group, old: Values, new: Values) -> Iterator[Line]:
    """What differs between two sets of choices, or of house rules, in words."""
    for change in changes.between(form, old, new):
        if not any(field.scratch for field in paths.fields_along(form, change.path)):
            yield describe(form, old if change.after is None else new, change)


def describe(form: Group, values: Values, change: Change) -> Line:
    field = paths.field_at(form, change.path)
    named = change.path if change.place is None else change.path.rpartition(".")[0]
    before, after = ("" if v is None else field.describe(v) for v in (change.before, change.after))
    return Line(change.path, paths.label(form, values, named), before, after)


def _stats(sheet: Sheet) -> dict[str, tuple[str, str]]:
    return {key: (stat.label, stat.text) for key, stat in sheet.stats.items()}


def _budgets(sheet: Sheet) -> dict[str, tuple[str, str]]:
    return {budget.key: (budget.label, _spent(budget)) for budget in sheet.shown_budgets}


def _spent(budget: Budget) -> str:
    return f"{show(budget.spent)} of {show(budget.total)}"


def _differences(
    old: dict[str, tuple[str, str]], new: dict[str, tuple[str, str]]
) -> Iterator[Line]:
    for key, (label, _) in (old | new).items():
        before, after = old.get(key, ("", ""))[1], new.get(key, ("", ""))[1]
        if before != after:
            yield Line(key, label, before, after)

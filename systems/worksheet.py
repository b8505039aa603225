"""What a game's rules write on. Adjustments, awards, waivers and paid prices all enter here."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar, cast

from systems import pricing
from systems.forms import Values
from systems.grants import Grants
from systems.memory import Memory
from systems.numbers import Number, show
from systems.pricing import Price
from systems.sheet import Budget, Problem, Purchase, Section, Sheet, Stat, Track
from systems.sums import Term, note, plus, replay

T = TypeVar("T")
# How many rows of a list are worked out, and remembered, together.
RUN = 32


class Worksheet:
    def __init__(self, sheet: Sheet, grants: Grants, memory: Memory | None = None) -> None:
        self.sheet = sheet
        self.memory = memory or Memory()
        self.grants = grants
        self.advancing = grants.stage == "advancement"
        self.stats = sheet.stats
        self._purchases = sheet.purchases
        self._prices = sheet.hints.prices
        self._budgets: dict[str, tuple[str, str, list[Term]]] = {}
        self._bonuses: dict[str, tuple[Term, ...]] = {}

    @cached_property
    def _adjustments(self) -> dict[str, list[Term]]:
        by_stat: dict[str, list[Term]] = {}
        for given in self.grants.adjustments:
            by_stat.setdefault(given.stat, []).append(plus(given.amount, given.reason))
        return by_stat

    # Parts that an edit seldom touches

    def part(self, rule: Callable[..., T], *given: Any) -> T:
        """`rule(sheet, *given)`, which after an edit runs again only if what it is given differs.

        It works on a blank sheet, and can't open a budget or a section. Pass it all that it needs.
        """
        bonuses = dict(self._bonuses)
        written, returned = self.memory.recall(rule, _on_scrap, self.grants, bonuses, rule, given)
        self.sheet.take_in(written)
        return cast("T", returned)

    def each(self, path: str, rows: list[Values], rule: Callable[..., T], *given: Any) -> list[T]:
        """As `part`, with `rule(sheet, the row's path, row, *given)` for each row, and no stats."""
        results: list[T] = []
        for start in range(0, len(rows), RUN):
            run = (path, rows[start : start + RUN], rule, given)
            written, returned = self.memory.recall(
                (rule, path, start), _on_scrap, self.grants, {}, _for_rows, run
            )
            self.sheet.take_in(written)
            results += returned
        return results

    # Stats

    def stat(
        self,
        key: str,
        label: str,
        *parts: Term | Stat | None,
        then: Iterable[Term] = (),
        face: Callable[[int], str] | None = None,
    ) -> Stat:
        """Work out a stat from its parts in order, then its bonuses, adjustments and `then`.

        A Stat among the parts is added, and None is skipped.
        """
        adjustments = self._adjustments.get(key, ())
        terms = (*_terms(parts), *self._bonuses.get(key, ()), *adjustments, *then)
        value = replay(terms)
        text = face(int(value)) if face else ""
        stat = self.stats[key] = Stat(key, label, value, terms, text, "", bool(adjustments))
        return stat

    def word(self, key: str, label: str, word: str, because: str) -> Stat:
        stat = self.stats[key] = Stat(key, label, 0, (note(because),), word=word)
        return stat

    def bonus(self, key: str, term: Term) -> None:
        """Add a term to a stat that is yet to be worked out."""
        self._bonuses[key] = (*self._bonuses.get(key, ()), term)

    def track(
        self, key: str, label: str, maximum: int | None, tint: Any = "", *, fills: bool = False
    ) -> str:
        self.sheet.tracks[key] = Track(key, label, maximum and max(maximum, 0), tint, fills)
        return key

    # Budgets

    def budget(self, key: str, label: str, *parts: Term | Stat | None, unspent: str = "") -> None:
        """Open a budget whose total is its parts. Overspending it is an error.

        `unspent` names its units, as "skill points", and makes any left over a warning.
        """
        terms = _terms(parts)
        for award in self.grants.awards:
            if award.budget == key:
                terms.append(plus(award.amount, f"Award: {award.note}" if award.note else "Award"))
        terms += [plus(a.amount, a.reason) for a in self.grants.adjustments if a.budget == key]
        self._budgets[key] = (label, unspent, terms)

    def buy(self, budget: str, path: str, label: str, level: int, price: Price) -> Number:
        """Pay for the level chosen at `path`, and show its control the next level's price."""
        cost, step = pricing.of_level(price, level, self.grants.paid.get(path))
        if step is not None:
            self._prices[path] = step
        self._purchases[path] = Purchase(budget, label, cost, level)
        return cost

    def buy_each(self, budget: str, path: str, rows: list[Values], key: str, price: Price) -> None:
        """`buy` the level under `key` in each row of a list, and quote the price of a new row."""
        self.quote(path, price(1) or 0)
        self.each(path, rows, _buy_level, budget, key, price)

    def buy_together(
        self, budget: str, path: str, label: str, price: Callable[..., Number | None], **levels: int
    ) -> Number:
        """`buy`, for a row priced by several of its numbers and flags, and by nothing else."""
        cost, steps = pricing.of_levels(price, levels, self.grants.paid.get(path))
        for name, step in steps:
            self._prices[f"{path}.{name}"] = step
        self._purchases[path] = Purchase(budget, label, cost, levels)
        return cost

    def spend(self, budget: str, path: str, label: str, amount: Number, level: Any = None) -> None:
        """Use exactly this much of a budget, whatever was approved before."""
        self._purchases[path] = Purchase(budget, label, amount, level)

    def approved_level(self, path: str) -> int | None:
        paid = self.grants.paid.get(path)
        return paid.level if paid and type(paid.level) is int else None

    def was_approved(self, path: str, level: int) -> bool:
        """Whether the GM has already signed off this level, which then stays legal."""
        approved = self.approved_level(path)
        return approved is not None and level <= approved

    # Problems

    def error(self, field: str, rule: str, message: str) -> None:
        for waiver in self.grants.waivers:
            if waiver.rule == rule:
                waived = f"{message} Waived: {waiver.reason}"
                self.sheet.problems.append(Problem(field, "warning", waived, rule))
                return
        self.sheet.problems.append(Problem(field, "error", message, rule))

    def warning(self, field: str, message: str, *, for_gm: bool = False) -> None:
        self.sheet.problems.append(Problem(field, "warning", message, for_gm=for_gm))

    # Hints for the builder

    def quote(self, path: str, price: Number) -> None:
        """The price of the next step at `path`. On a list, the price of one more row."""
        self._prices[path] = price

    def note(self, path: str, text: str) -> None:
        self.sheet.hints.notes[path] = text

    def offer(self, path: str, options: Sequence[tuple[str, str]]) -> None:
        """The (value, label) pairs to pick from at `path`, where they depend on other choices."""
        self.sheet.hints.options[path] = tuple(options)

    def hide(self, *paths: str) -> None:
        """Take controls, actions or boxes that don't apply out of the builder."""
        self.sheet.hints.hidden.update(paths)

    # The sheet itself

    def section(self, key: str, title: str, **contents: Any) -> None:
        self.sheet.sections.append(Section(key, title, **contents))

    def tagline(self, *parts: str) -> None:
        """The line under the name."""
        self.sheet.tagline = " · ".join(filter(None, parts))

    def close(self) -> Sheet:
        spent: dict[str, Number] = dict.fromkeys(self._budgets, 0)
        for purchase in self._purchases.values():
            spent[purchase.budget] += purchase.cost
        for key, (label, units, terms) in self._budgets.items():
            budget = Budget(key, label, spent[key], replay(terms), tuple(terms))
            self.sheet.budgets[key] = budget
            self._check_budget(budget, units)
        self.sheet.problems += self.grants.remarks(self.sheet)
        if rows := self.grants.adjustment_rows(self.sheet):
            self.section("adjustments", "Adjustments", rows=rows)
        return self.sheet

    def _check_budget(self, budget: Budget, units: str) -> None:
        if budget.left < 0:
            message = f"{budget.label}: overspent by {show(-budget.left)}."
            self.error(budget.key, f"{budget.key}_budget", message)
        elif budget.left and units:
            count = f"{show(budget.left)} {units} are"
            if budget.left <= 1:
                count = f"{show(budget.left)} {units.removesuffix('s')} is"
            self.warning(budget.key, f"{count} unspent.")


def _on_scrap(
    grants: Grants,
    bonuses: dict[str, tuple[Term, ...]],
    rule: Callable[..., T],
    given: tuple[Any, ...],
) -> tuple[Sheet, T]:
    scrap = Worksheet(Sheet("", "", ""), grants)
    scrap._bonuses = dict(bonuses)
    return scrap.sheet, rule(scrap, *given)


def _for_rows(
    sheet: Worksheet, path: str, rows: list[Values], rule: Callable[..., T], given: tuple[Any, ...]
) -> list[T]:
    return [rule(sheet, f"{path}.{row['id']}", row, *given) for row in rows]


def _buy_level(
    sheet: Worksheet, path: str, row: Values, budget: str, key: str, price: Price
) -> None:
    sheet.buy(budget, f"{path}.{key}", row["name"], row[key], price)


def _terms(parts: Iterable[Term | Stat | None]) -> list[Term]:
    return [
        Term("+", part.label, part.value) if isinstance(part, Stat) else part
        for part in parts
        if part is not None
    ]

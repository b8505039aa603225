"""The terms that a stat is made of. A value is its terms replayed, so the two can't disagree."""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction

from msgspec import Struct

from systems.numbers import HALF, Number, show, signed


class Term(Struct, frozen=True, array_like=True, gc=False):
    operation: str
    label: str
    amount: Number = 0

    @property
    def text(self) -> str:
        """The amount as an explanation shows it."""
        match self.operation:
            case "+" | "off":
                return signed(self.amount)
            case "×" | "÷" | "=":
                return f"{self.operation} {show(self.amount)}"
        return ""


OPERATIONS: dict[str, Callable[[Number, Number], Number]] = {
    "+": lambda value, amount: value + amount,
    "×": lambda value, amount: value * amount,
    "÷": Fraction,
    "=": lambda value, amount: amount,
    "down": lambda value, _: math.floor(value),
    "up": lambda value, _: math.ceil(value),
    "nearest": lambda value, _: math.floor(value + HALF),
    "at least": max,
    "at most": min,
    "off": lambda value, _: value,
    "note": lambda value, _: value,
}

ROUND_DOWN = Term("down", "Rounded down")
ROUND_UP = Term("up", "Rounded up")
ROUND_NEAREST = Term("nearest", "Rounded to the nearest, halves up")


def plus(amount: Number, label: str) -> Term:
    return Term("+", label, amount)


def minus(amount: Number, label: str) -> Term:
    return Term("+", label, -amount)


def times(amount: Number, label: str = "Multiplied") -> Term:
    return Term("×", label, amount)


def divided_by(amount: Number, label: str = "Divided") -> Term:
    return Term("÷", label, amount)


def look_up(result: Number, label: str) -> Term:
    """What a table gives for the total so far."""
    return Term("=", label, result)


def at_least(floor: Number, label: str = "") -> Term:
    return Term("at least", label or f"Never below {show(floor)}", floor)


def at_most(ceiling: Number, label: str = "") -> Term:
    return Term("at most", label or f"Never above {show(ceiling)}", ceiling)


def left_out(amount: Number, label: str) -> Term:
    """A bonus that is listed but doesn't count."""
    return Term("off", label, amount)


def note(label: str) -> Term:
    return Term("note", label)


def replay(terms: Iterable[Term], value: Number = 0) -> Number:
    for term in terms:
        if term.operation == "+":
            value += term.amount
        else:
            value = OPERATIONS[term.operation](value, term.amount)
    return value


def running_totals(terms: Iterable[Term]) -> list[tuple[Term, Number]]:
    """Each term with the total after it, less the limits that changed nothing."""
    lines = []
    total: Number = 0
    for term in terms:
        before, total = total, replay([term], total)
        if total != before or term.operation not in ("at least", "at most"):
            lines.append((term, total))
    return lines

"""Exact numbers: whole, or a Fraction. Floats appear only in files."""

from fractions import Fraction
from numbers import Rational
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import msgspec

if TYPE_CHECKING:
    Number: TypeAlias = int | Fraction
else:
    # msgspec takes a custom type only outside a union.
    Number = Rational

T = TypeVar("T")

HALF = Fraction(1, 2)
VULGAR = {HALF: "½", Fraction(1, 3): "⅓", Fraction(2, 3): "⅔", HALF / 2: "¼", HALF * 3 / 2: "¾"}


def show(number: Number) -> str:
    """The number as a rulebook prints it: 3, −2, 2½, 58 1/10."""
    if number < 0:
        return "−" + show(-number)
    if number.denominator == 1:
        return str(number)
    whole, part = divmod(Fraction(number), 1)
    return f"{whole or ''}{VULGAR.get(part) or f' {part}'}".strip()


def signed(number: Number) -> str:
    return show(number) if number < 0 else f"+{show(number)}"


def for_file(number: Number) -> int | float:
    return int(number) if number.denominator == 1 else float(number)


def to_json(data: object) -> Any:
    """Plain data from a Sheet or Grants, with fractions kept exact as "5/2"."""
    return msgspec.to_builtins(data, enc_hook=str)


def from_json(data: object, kind: type[T]) -> T:
    return msgspec.convert(data, kind, dec_hook=exact)


def exact(_kind: type, value: int | str) -> Number:
    """A stored number: whole, or a fraction written as "5/2"."""
    return value if isinstance(value, int) else Fraction(*map(int, str(value).split("/")))

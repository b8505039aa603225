"""Boons, their Values and their dice."""

from bisect import bisect_right
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import lru_cache

from systems.dice import Throw
from systems.t13 import tables

SPARE_DIGITS = 25


@lru_cache(maxsize=4096)
def value(boon: int | Decimal) -> int:
    """Boon × 2 to the power of its cube root, to the nearest whole number."""
    # A float has too few digits for a Solo's Chi. Each doubling adds under a third of a digit.
    digits = len(str(boon)) + int(float(boon) ** (1 / 3)) // 3
    with localcontext(prec=digits + SPARE_DIGITS):
        cube_root = Decimal(boon) ** (Decimal(1) / 3)
        return int((boon * 2**cube_root).to_integral_value(ROUND_HALF_UP))


@lru_cache(maxsize=4096)
def reduced(number: int) -> int:
    """The largest Boon whose Value is at most this number, and never below 1."""
    beyond = 2
    while value(beyond) <= number:
        beyond *= 2
    return max(1, bisect_right(range(1, beyond), number, key=value))


def double_reduced(number: int) -> int:
    return reduced(reduced(number))


def as_boon(summed_value: int, rounding: str) -> int:
    """The Boon of a Value that may fall between two Boons, rounded "down" or "up"."""
    boon = reduced(summed_value)
    return boon + 1 if rounding == "up" and value(boon) < summed_value else boon


def dice(boon: int) -> str:
    """Past the table, dice that average the Reduced Boon, taken to the half."""
    if boon in tables.DICE_BY_BOON:
        return tables.DICE_BY_BOON[boon]
    average = reduced(boon)
    if value(average + Decimal("0.5")) <= boon:
        return str(Throw(3, 4, average - 7))
    return str(Throw(2, 4, average - 5))

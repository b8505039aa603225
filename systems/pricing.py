"""What a level costs, given what was paid when it was approved."""

from collections.abc import Callable
from functools import lru_cache

from systems.numbers import Number
from systems.sheet import Purchase

# A price in total for a level, or None where there is no such level. A dict's `get` is one.
Price = Callable[[int], Number | None]


def of_level(price: Price, level: int, paid: Purchase | None) -> tuple[Number, Number | None]:
    """What it costs, and what the next level would add."""
    cost, next_cost = price(level) or 0, price(level + 1)
    if paid and type(paid.level) is int and (discount := (price(paid.level) or 0) - paid.cost):
        cost, next_cost = _less(cost, discount), next_cost and _less(next_cost, discount)
    return cost, None if next_cost is None else next_cost - cost


def of_levels(
    price: Callable[..., Number | None], levels: dict[str, int], paid: Purchase | None
) -> tuple[Number, list[tuple[str, Number]]]:
    """What a row costs, and what one more of each of its numbers would add."""
    discount: Number = 0
    if paid and isinstance(paid.level, dict) and paid.level.keys() == levels.keys():
        discount = (price(**paid.level) or 0) - paid.cost
    return _price_list(price, discount, tuple(levels.items()))


@lru_cache(maxsize=1024)
def _price_list(
    price: Callable[..., Number | None], discount: Number, given: tuple[tuple[str, int], ...]
) -> tuple[Number, list[tuple[str, Number]]]:
    levels = dict(given)
    cost = _less(price(**levels) or 0, discount)
    raised = {name: price(**levels | {name: n + 1}) for name, n in given if n is not True}
    return cost, [(name, _less(n, discount) - cost) for name, n in raised.items() if n is not None]


def _less(price: Number, discount: Number) -> Number:
    """Today's price, less what it has risen by since approval. Selling back makes no profit."""
    return max(price - discount, 0) if price > 0 else price

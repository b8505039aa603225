"""What one draft worked out, kept for the drafts that are edited from it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class Memory:
    """An edit shares all that it didn't change, so telling that arguments are equal is quick."""

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[tuple[Any, ...], Any]] = {}

    def recall(self, key: Hashable, work_out: Callable[..., T], *given: Any) -> T:
        """`work_out(*given)`, unless that is what was last asked under this key."""
        last = self._last.get(key)
        if not last or last[0] != given:
            last = self._last[key] = given, work_out(*given)
        result: T = last[1]
        return result

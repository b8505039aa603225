"""What only the GM knows about a character. It is never among the choices, so it can't leak."""

from collections.abc import Callable
from dataclasses import dataclass

from systems.dice import Dice
from systems.forms import Values


@dataclass(frozen=True)
class Secret:
    """Rolled once for each character that joins a campaign."""

    key: str
    label: str
    # From the house rules to the secret in words, or None where the GM has switched it off.
    # Having nothing is a result like any other, so that nobody can tell the two apart.
    roll: Callable[[Values, Dice], str | None]

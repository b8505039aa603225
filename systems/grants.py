"""What the GM has given one character."""

from typing import Literal

from msgspec import Struct, field

from systems.numbers import Number
from systems.sheet import Purchase


class Adjustment(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Adds to one stat, or to one budget's total."""

    id: str = ""
    stat: str = ""
    budget: str = ""
    amount: Number
    reason: str


class Award(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: str = ""
    budget: str
    amount: Number
    note: str = ""


class Waiver(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Turns the errors of one named rule into warnings."""

    id: str = ""
    rule: str
    reason: str


class Grants(Struct, frozen=True, omit_defaults=True):
    stage: Literal["creation", "advancement"] = "creation"
    adjustments: tuple[Adjustment, ...] = ()
    awards: tuple[Award, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    # The approved sheet's purchases, by path. They keep their price.
    paid: dict[str, Purchase] = field(default_factory=dict)
    # What the character has saved up in play, in a game that lets a draft spend it.
    stored: int = 0

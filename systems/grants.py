"""What the GM has given one character."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, field

from systems.numbers import Number, show, signed
from systems.sheet import Problem, Purchase, Row, Sheet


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

    def remarks(self, sheet: Sheet) -> Iterator[Problem]:
        """What the GM should hear about how these sit on the sheet."""
        for path, paid in self.paid.items():
            now = sheet.purchases.get(path)
            if (refund := paid.cost - (now.cost if now else 0)) > 0:
                message = f"{paid.label} was approved, and is being sold back for {show(refund)}."
                yield Problem(path, "warning", message, for_gm=True)
        for given in self.adjustments:
            if given.stat not in sheet.stats and given.budget not in sheet.budgets:
                message = f"“{given.reason}” adjusts something that this character doesn't have."
                yield Problem("adjustments", "warning", message, for_gm=True)

    def adjustment_rows(self, sheet: Sheet) -> list[Row]:
        return [
            Row(str(place), (target.label, signed(given.amount)), given.reason)
            for place, given in enumerate(self.adjustments)
            if (target := sheet.stats.get(given.stat) or sheet.budgets.get(given.budget))
        ]

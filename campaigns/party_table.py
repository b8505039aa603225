"""The stats that a game thinks its GM needs, for everyone in play."""

from typing import NamedTuple

from campaigns.characters.models import Character
from campaigns.characters.models.character import Card
from campaigns.models import Seat
from systems.numbers import show


class PartyTable(NamedTuple):
    columns: list[str]
    # Each character with the (text, number) under each column.
    rows: list[tuple[Card, dict[str, tuple[str, float]]]]
    sorted_by: str

    def cells(self) -> list[list[str | int]]:
        """For a spreadsheet, in which a plain number should be a number."""
        lines: list[list[str | int]] = [["Name", "State", *self.columns]]
        for card, stats in self.rows:
            values = (stats.get(column, ("", 0)) for column in self.columns)
            shown = (int(n) if text == show(int(n)) else text for text, n in values)
            lines.append([card.name, card.get_state_display(), *shown])
        return lines


def of(seat: Seat, by: str = "") -> PartyTable:
    """By name, or highest first in the column `by`. A minus before it puts the lowest first."""
    cards = Character.objects.seen_from(seat).filter(retired=False).cards()
    rows = [(card, {label: (text, n) for label, text, n in card.summary.stats}) for card in cards]
    columns = list(dict.fromkeys(label for _, stats in rows for label in stats))
    if (column := by.removeprefix("-")) not in columns:
        return PartyTable(columns, rows, "")
    sign = 1 if by.startswith("-") else -1
    rows.sort(key=lambda row: (column not in row[1], sign * row[1].get(column, ("", 0))[1]))
    return PartyTable(columns, rows, by)

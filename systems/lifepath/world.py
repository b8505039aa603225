"""The campaign's tables, as the rules look things up in them."""

from collections.abc import Iterator
from functools import cached_property

from systems.forms import Values
from systems.lifepath.tables import PERIODS, PRIMARY_OF, STATISTICS
from systems.names import by_name


def referral(entry: str) -> str:
    """The name of the table that an entry in brackets refers to. Blank for a skill."""
    return entry[1:-1].strip() if entry[0] == "(" and entry[-1] == ")" else ""


def result(rows: list[Values], total: int) -> Values:
    """The row that a roll lands on. Past either end of the table, the nearest."""
    return min(rows, key=lambda row: max(row["low"] - total, total - row["high"]))


class World:
    def __init__(self, house: Values) -> None:
        self.house = house
        self.professions = by_name(house["professions"])
        self.tables = by_name(house["general_tables"]) | self.professions
        self.cascades = {row["name"].casefold(): row["branches"] for row in house["cascades"]}

    @cached_property
    def skills(self) -> list[str]:
        """Every skill that can be learnt."""
        branches = (branch for branches in self.cascades.values() for branch in branches)
        base = (row["name"] for row in self.house["base_skills"])
        return sorted({*self.house["skills"], *branches, *base})

    @property
    def statistics(self) -> list[str]:
        """Those that can be developed."""
        return (
            [STATISTICS[key] for key in PRIMARY_OF]
            if self.house["use"]["developing_statistics"]
            else []
        )

    def own_skills(self, table: str) -> Iterator[str]:
        for entry in self.entries(table):
            if not referral(entry):
                yield from self.cascades.get(entry.casefold(), [entry])

    def reachable(self, table: str) -> list[str]:
        """A table's skills, and those of every table that it refers to."""
        names = [table.casefold()]
        for name in names:
            referred = dict.fromkeys(referral(entry).casefold() for entry in self.entries(name))
            names += [each for each in referred if each and each not in names]
        return sorted({skill for name in names for skill in self.own_skills(name)})

    def entries(self, table: str) -> list[str]:
        row = self.tables.get(table.casefold())
        return row["entries"] if row else []

    def experience(self, way: str, percent: int, months: int) -> str:
        """The dice gained. Blank when the time is too short."""
        period = max(period for period in PERIODS if period <= months)
        return str(result(self.house[way], percent)[f"months_{period}"])

"""Where a life stands, read from the years that it has stored."""

from collections import Counter
from typing import Literal

from systems.forms import Values
from systems.lifepath import tables
from systems.lifepath.tables import PRIMARIES, PRIMARY_OF, YEAR, stat_key
from systems.lifepath.world import World

Stage = Literal["statistics", "origins", "childhood", "profession", "career", "crossroads"]


def counted(lesson: Values) -> bool:
    """Training always counts. Study counts if its Dedication roll was made."""
    return lesson["dedication"] is None or lesson["dedication"] <= (lesson["chance"] or 0)


def rank_after(year: Values) -> int:
    return min(int(year["rank"] + year["promoted"]), tables.TOP_RANK)


def banked_time(years: list[Values]) -> Counter[tuple[str, str]]:
    """Months that were too few for a roll, by (stat key, "training" or "study")."""
    bank: Counter[tuple[str, str]] = Counter()
    for year in years:
        for lesson in year["lessons"]:
            if lesson["dice"]:
                bank.pop((stat_key(lesson["skill"]), lesson["way"]), None)
            elif counted(lesson):
                bank[stat_key(lesson["skill"]), lesson["way"]] += lesson["months"]
    return bank


class Life:
    def __init__(self, choices: Values, house: Values, world: World | None = None) -> None:
        self.choices, self.house, self.world = choices, house, world or World(house)
        self.years: list[Values] = choices["years"]

    @property
    def plan(self) -> Values:
        plan: Values = self.choices["plan"]
        return plan

    @property
    def has_statistics(self) -> bool:
        group, keys = (
            ("secondaries", PRIMARY_OF)
            if self.choices["method"] == "secondary"
            else ("primaries", PRIMARIES)
        )
        return all(self.choices[group][key] is not None for key in keys)

    @property
    def stage(self) -> Stage:
        left_home = self.choices["origins"]["left_home"]
        if not self.has_statistics:
            return "statistics"
        if left_home is None:
            return "origins"
        if self.choices["crossroads"]["name"] and self.years:
            return "crossroads"
        if self.profession:
            return "career"
        return "childhood" if self.age < left_home else "profession"

    @property
    def age(self) -> int:
        """At the end of the last whole year."""
        lived = (year["age"] + 1 for year in reversed(self.years) if not year["downtime"])
        age: int = next(lived, tables.FIRST_AGE)
        if not (self.house["use"]["childhood"] or self.profession):
            age = max(age, self.choices["origins"]["left_home"] or age)
        return age + self.downtime // YEAR

    @property
    def downtime(self) -> int:
        return sum(year["months"] for year in self.years if year["downtime"])

    @property
    def profession(self) -> str:
        return self.years[-1]["profession"] if self.years else ""

    @property
    def rank(self) -> int:
        return rank_after(self.years[-1]) if self.years else 0

    @property
    def related_skills(self) -> list[str]:
        return [row["name"] for row in self.choices["related_skills"]]

    def can_learn(self, skill: str) -> bool:
        world = self.world
        return skill in world.skills or skill in self.related_skills or skill in world.statistics

    def trainable(self, profession: str) -> list[str]:
        """What a high rank can choose from."""
        reachable = self.world.reachable(profession)
        return reachable + [
            row["name"] for row in self.choices["related_skills"] if row["parent"] in reachable
        ]

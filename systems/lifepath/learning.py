"""Training and study: how time spent turns into a gain."""

from systems.dice import Dice
from systems.forms import Values
from systems.lifepath import tables
from systems.lifepath.birth import one_of
from systems.lifepath.life import Life, banked_time, counted
from systems.lifepath.tables import STATISTICS, stat_key
from systems.lifepath.validators import modifier
from systems.lifepath.world import referral
from systems.sheet import Sheet


class Learner:
    """Keeps the percentages and banked time up to date through any number of lessons."""

    def __init__(self, life: Life, sheet: Sheet, dice: Dice) -> None:
        self.life, self.dice, self.house = life, dice, life.house
        self.level = {key: int(stat.value) for key, stat in sheet.stats.items()}
        self.bank = banked_time(life.years)

    def percent(self, skill: str) -> int:
        return self.level.get(stat_key(skill), 0)

    def lesson(self, year: Values, skill: str, way: str, months: int) -> Values:
        lesson_id = f"l{len(year['lessons']) + 1}"
        path = f"years.{year['id']}.lessons.{lesson_id}"
        lesson = {"id": lesson_id, "skill": skill, "way": way, "months": months}
        lesson |= {"dedication": None, "chance": None, "dice": "", "gain": 0}
        if way == "study":
            rule = self.house["dedication"]
            chance = percentage(self.level[rule["statistic"]] * rule["times"])
            roll = self.dice.roll(
                "1d100", f"Dedication to {skill}, {chance}%", f"{path}.dedication"
            )
            lesson |= {"dedication": roll.total, "chance": chance}
            self.dice.means("Kept at it" if counted(lesson) else "The time is lost")
        return lesson | self.gain(lesson, path) if counted(lesson) else lesson

    def gain(self, lesson: Values, path: str) -> Values:
        skill, key = lesson["skill"], stat_key(lesson["skill"])
        level, months = (
            self.percent(skill),
            self.bank.pop((key, lesson["way"]), 0) + lesson["months"],
        )
        if key not in STATISTICS:
            notation = self.life.world.experience(lesson["way"], level, months)
        elif months >= self.house["statistic_months"]:
            notation = f"{tables.STATISTIC_DICE}{modifier(self.life.choices, key):+}"
        else:
            notation = ""
        if not notation:
            self.bank[key, lesson["way"]] = months
            return {}
        roll = self.dice.roll(notation, f"{lesson['way'].capitalize()} in {skill}", f"{path}.gain")
        gain = gain_from(roll.total, key, level)
        self.level[key] = level + gain
        self.dice.means(f"{level} → {level + gain}")
        return {"dice": roll.notation, "gain": gain}

    def roll_entry(self, table: str, notation: str, path: str, total: int | None = None) -> str:
        """A skill or Cascade Skill from a table, by way of any referrals."""
        entries = self.life.world.entries(table)
        if total is None:
            total = self.dice.roll(
                notation or f"1d{len(entries)}", f"The {table} table", f"{path}.skill {table}"
            ).total
            self.dice.means(entries[min(max(total, 1), len(entries)) - 1])
        entry = entries[min(max(total, 1), len(entries)) - 1]
        return self.roll_entry(referral(entry), "", path) if referral(entry) else entry

    def roll_branch(self, entry: str) -> str:
        branches = self.life.world.cascades.get(entry.casefold())
        return one_of(branches, self.dice, f"The branch of {entry}") if branches else entry


def gain_from(total: int, key: str, level: int) -> int:
    """A statistic rises by 1 if a fresh roll beats it. A skill gains the roll, up to 100%."""
    return (
        int(total > level) if key in STATISTICS else percentage(min(total, tables.MASTERED - level))
    )


def percentage(number: int) -> int:
    return min(max(number, 0), 100)

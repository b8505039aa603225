"""What follows from the rolls. No rolled table is read here, so none can rewrite a past."""

from fractions import Fraction

from systems.forms import CharacterForm, Values
from systems.lifepath import hints, layout, plans, tables, validators
from systems.lifepath.life import Life
from systems.lifepath.tables import PRIMARIES, PRIMARY_OF, STATISTICS, stat_key
from systems.lifepath.world import World
from systems.sums import (
    ROUND_DOWN,
    ROUND_NEAREST,
    Term,
    at_least,
    at_most,
    divided_by,
    minus,
    note,
    plus,
    times,
)
from systems.worksheet import Worksheet

Gains = dict[str, tuple[str, list[Term]]]
UNROLLED = STATISTICS | {"movement": "Movement", "initiative": "Initiative", "inches": "Stands"}
A_PERCENTAGE = (at_least(0), at_most(tables.MASTERED))


def compute(sheet: Worksheet, choices: Values, house: Values) -> None:
    life = Life(choices, house, sheet.memory.recall("world", World, house))
    sheet.budget("downtime", "Months of downtime", unspent="months")
    sheet.spend("downtime", "years", "Downtime", life.downtime, len(life.years))

    # Neither the story nor the plan for next year bears on a number.
    rolled = {key: choices[key] for key in choices if key not in CharacterForm.base_fields}
    sheet.part(numbers, rolled | {"plan": {"spread": life.plan["spread"]}}, house, life.world)

    validators.check(sheet, life)
    plans.check(sheet, life)
    hints.advise(sheet, life)
    layout.lay_out(sheet, life)


def numbers(sheet: Worksheet, choices: Values, house: Values, world: World) -> None:
    life, gains = Life(choices, house, world), gains_by_stat(choices)
    if life.has_statistics:
        statistics(sheet, choices, house, gains)
        derived_statistics(sheet, choices, house)
    else:
        for key, label in UNROLLED.items():
            sheet.stat(key, label, note("Not rolled yet"), face=lambda _: "–")
    sheet.stat("age", "Age", plus(life.age, "Years lived"))
    sheet.stat("rank", "Rank", plus(life.rank, life.profession or "No profession yet"))
    skills(sheet, choices, gains)


def gains_by_stat(choices: Values) -> Gains:
    """The name of each skill or statistic that has grown, and what made it grow."""
    gains: Gains = {}
    for row in choices["related_skills"]:
        gains[stat_key(row["name"])] = row["name"], [plus(row["start"], f"Half of {row['parent']}")]
    for year in choices["years"]:
        for lesson in year["lessons"]:
            if lesson["gain"]:
                term = plus(lesson["gain"], f"Age {year['age']}: {lesson['way']}, {lesson['dice']}")
                gains.setdefault(stat_key(lesson["skill"]), (lesson["skill"], []))[1].append(term)
    return gains


def statistics(sheet: Worksheet, choices: Values, house: Values, gains: Gains) -> None:
    def stat(key: str, *parts: Term | None) -> Term:
        grown = gains[key][1] if key in gains else ()
        return plus(sheet.stat(key, STATISTICS[key], *parts, *grown).value, STATISTICS[key])

    rounding = ROUND_NEAREST if house["averages"] == "nearest" else ROUND_DOWN
    for primary, three in PRIMARIES.items():
        if choices["method"] == "secondary":
            rolled = [stat(key, plus(choices["secondaries"][key], "Rolled")) for key in three]
            stat(primary, *rolled, divided_by(3, "Averaged"), rounding)
        else:
            base = stat(primary, plus(choices["primaries"][primary], "Rolled"))
            for key in three:
                shift = validators.spread(choices, key) if choices["method"] == "assigned" else 0
                stat(key, base, plus(shift, "Assigned") if shift else None)


def derived_statistics(sheet: Worksheet, choices: Values, house: Values) -> None:
    stats = sheet.stats
    for key in ("movement", "initiative"):
        parts = (stats[each] for each in house[key]["statistics"])
        sheet.stat(key, key.capitalize(), *parts, divided_by(house[key]["divisor"]), ROUND_DOWN)
    sheet.stat(
        "inches",
        "Stands",
        stats["height"],
        minus(10, "Height 10 is four feet"),
        times(Fraction(36, 10), "Ten points more is three feet more"),
        plus(48, "Four feet, in inches"),
        ROUND_NEAREST,
        then=(at_least(1),),
        face=lambda inches: f"{inches // 12}′{inches % 12}″",
    )
    right, left = int(stats["right_hand"]), int(stats["left_hand"])
    tie = choices["hand"] or "ambidextrous"
    hand = "right" if right > left else "left" if left > right else tie
    sheet.word("handedness", "Handedness", hand, f"Right Hand {right}, Left Hand {left}")


def skills(sheet: Worksheet, choices: Values, gains: Gains) -> None:
    base = {stat_key(row["name"]): row for row in choices["base_skills"]}
    for key in base | gains:
        if key not in PRIMARY_OF and key not in PRIMARIES:
            name, grown = gains.get(key) or (base[key]["name"], [])
            innate = (sheet.stats[each] for each in base[key]["statistics"]) if key in base else ()
            sheet.stat(key, name, *innate, *grown, then=A_PERCENTAGE, face="{}%".format)

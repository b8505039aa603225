"""What a character costs, and what follows from the choices."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from systems.forms import Values
from systems.matrix import abilities, layout, tables, validators
from systems.sheet import Stat
from systems.sums import ROUND_DOWN, ROUND_NEAREST, ROUND_UP, Term, divided_by, plus, times
from systems.worksheet import Worksheet


def compute(sheet: Worksheet, choices: Values, house: Values) -> None:
    freemind = choices["origin"] == "freemind"
    buy_attributes(sheet, choices, house)
    buy_skills(sheet, choices, house)
    if freemind or choices["hacking"]:
        buy_hacking(sheet, choices, freemind)
    levels = abilities.levels(choices["hacking"] if freemind else [])
    body(sheet, choices, house)
    initiative_cards(sheet, levels["Increased Reaction"])
    if freemind:
        persona(sheet, choices, house, levels)
        flash_memory(sheet, house, levels["Increased Flash Memory"])
    height_and_weight(sheet, choices, house, freemind)
    validators.check(sheet, choices, house)
    layout.lay_out(sheet, choices, house)


def buy_attributes(sheet: Worksheet, choices: Values, house: Values) -> None:
    pool = plus(house["attribute_points"], "Starting points")
    sheet.budget("attributes", "Attributes", pool, unspent="attribute points")
    for attribute, name in tables.ATTRIBUTE_NAMES.items():
        score = choices["attributes"][attribute]
        sheet.buy("attributes", f"attributes.{attribute}", name, score, tables.ATTRIBUTE_PRICE.get)


def buy_skills(sheet: Worksheet, choices: Values, house: Values) -> None:
    pool = plus(house["skill_points"], "Starting points")
    sheet.budget("skills", "Skills", pool, unspent="skill points")
    sheet.buy_each(
        "skills", "skills", choices["skills"], "level", skill_prices(house["skill_price"]).get
    )


@cache
def skill_prices(each: int) -> dict[int, int]:
    return {level: level * each for level in range(1, tables.HIGHEST_LEVEL + 1)}


def buy_hacking(sheet: Worksheet, choices: Values, freemind: bool) -> None:
    pool = plus(choices["attributes"]["willpower"], "Willpower, as chosen")
    sheet.budget("hacking", "Hacking", pool, unspent="hacking points" if freemind else "")
    for row in choices["hacking"]:
        if ability := tables.ABILITIES.get(row["name"]):
            path = f"hacking.{row['id']}.level"
            # Not `buy`: a row that became a dearer ability would keep its approved price.
            sheet.spend("hacking", path, abilities.title(row), ability.prices[row["level"]])
            if row["level"] < ability.highest:
                sheet.quote(path, ability.prices[1])


def body(sheet: Worksheet, choices: Values, house: Values) -> None:
    stats = sheet.stats
    for attribute, name in tables.ATTRIBUTE_NAMES.items():
        sheet.stat(attribute, name, plus(choices["attributes"][attribute], "Score chosen"))
    sheet.stat("speed", "Speed", *average(stats["dexterity"], stats["intuition"]))
    for colour in tables.BANDS:
        sheet.stat(colour, colour.capitalize(), stats["size"], *band(colour, house["red_rounds"]))


def persona(sheet: Worksheet, choices: Values, house: Values, levels: Counter[str]) -> None:
    stats = sheet.stats
    for attribute, name in tables.ATTRIBUTE_NAMES.items():
        bonus = levels[attribute] * house["attribute_bonus_a_level"]
        increase = hacked(bonus, tables.INCREASED_ATTRIBUTE, levels[attribute])
        sheet.stat(f"persona_{attribute}", f"Persona's {name}", stats[attribute], increase)
    sheet.stat(
        "persona_speed",
        "Persona's Speed",
        *average(stats["persona_dexterity"], stats["persona_intuition"]),
        # The Persona starts from the body's Speed, and so from what the GM did to it.
        *(plus(a.amount, a.reason) for a in sheet.grants.adjustments if a.stat == "speed"),
    )
    tougher = plus(tables.PERSONA_BAND_BONUS, "A Persona is tougher")
    for colour in tables.BANDS:
        terms = (*band(colour, house["red_rounds"]), tougher)
        label = f"Persona's {colour.capitalize()}"
        sheet.stat(f"persona_{colour}", label, stats["persona_size"], *terms)


def average(first: Stat, second: Stat) -> tuple[Stat | Term, ...]:
    return first, second, divided_by(2, "Halved"), ROUND_DOWN


@cache
def band(colour: str, red_rounds: str) -> tuple[Term, ...]:
    """What turns a Size into a damage band."""
    boxes = times(tables.BANDS[colour].size_times, "Boxes for each point of Size")
    if colour == "red":
        return boxes, ROUND_UP if red_rounds == "up" else ROUND_DOWN
    return (boxes,)


def flash_memory(sheet: Worksheet, house: Values, level: int) -> None:
    memory, willpower = sheet.stats["memory"], sheet.stats["willpower"]
    more_room = hacked(level * house["flash_room_a_level"], "Increased Flash Memory", level)
    more_skills = hacked(level // house["levels_a_flash_skill"], "Increased Flash Memory", level)
    sheet.stat("flash_levels", "Flash levels", memory, willpower, more_room)
    sheet.stat("flash_skills", "Flash skills", memory, more_skills)


def initiative_cards(sheet: Worksheet, reaction: int) -> None:
    second = 1 if reaction >= tables.REACTION_FOR_SECOND_CARD else 0
    sheet.stat(
        "initiative_cards",
        "Initiative cards",
        plus(1, "Everyone draws one"),
        hacked(second, "Increased Reaction", reaction),
    )


def hacked(bonus: int, ability: str, level: int) -> Term | None:
    """What an ability adds, listed from its first level even while that is nothing."""
    return plus(bonus, f"{ability} {level}") if level else None


def height_and_weight(sheet: Worksheet, choices: Values, house: Values, freemind: bool) -> None:
    """The ranges follow the body's sex and chosen Size, whatever is done to that Size later."""
    sex = house["other_weighs_as"] if choices["sex"] == "other" else choices["sex"]
    sways = {"": tables.BODY_SWAY_PERCENT} | (
        {"persona_": house["persona_sway"]} if freemind else {}
    )
    sheet.part(ranges, choices["attributes"]["size"], sex, sways)


def ranges(sheet: Worksheet, size: int, sex: str, sways: dict[str, int]) -> None:
    for (prefix, sway), measure in product(sways.items(), tables.MEASURES.values()):
        whose = "Persona's " if prefix else ""
        for end, word, percent in (("min", "lowest", -sway), ("max", "greatest", sway)):
            sheet.stat(
                f"{prefix}{measure.name}_{end}",
                f"{whose}{word} {measure.name}".capitalize(),
                *range_end(measure, size, sex, percent),
                face=f"{{}} {measure.unit}".format,
            )


@cache
def range_end(measure: tables.Measure, size: int, sex: str, percent: int) -> list[Term | None]:
    lighter = measure is tables.WEIGHT and sex == "female"
    side = "below" if percent < 0 else "above"
    return [
        plus(size, "Size, as chosen"),
        times(measure.per_size, f"{measure.per_size} {measure.unit} for each point"),
        plus(measure.base, f"Everyone's first {measure.base} {measure.unit}"),
        times(tables.FEMALE_WEIGHT, "A lighter frame") if lighter else None,
        times(Fraction(100 + percent, 100), f"{abs(percent)}% {side} that median"),
        ROUND_NEAREST,
    ]

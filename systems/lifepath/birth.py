"""Rolling statistics, origins and the secret talent."""

from collections.abc import Iterable
from dataclasses import replace

from django.core.exceptions import ValidationError

from systems.dice import Dice
from systems.forms import Values
from systems.game import Draft
from systems.lifepath import tables
from systems.lifepath.life import Life
from systems.lifepath.tables import PRIMARIES, PRIMARY_OF, STATISTICS
from systems.lifepath.validators import modifier, spread
from systems.lifepath.world import World, result
from systems.names import fold, row_named

MOST_REROLLS = 2000


def roll_statistics(draft: Draft, dice: Dice) -> Draft:
    life, house = Life(draft.choices, draft.house_rules), draft.house_rules
    if life.has_statistics:
        raise ValidationError("Your statistics are already rolled.")
    allowed = [key for key in tables.METHODS if house["methods"][key]]
    method, race = (
        life.plan["method"] or allowed[0],
        row_named(house["races"], life.plan["race"] or house["races"][0]["name"]),
    )
    if method not in allowed or not race:
        raise ValidationError("Choose a race and a way to roll that this campaign offers.")
    choices = draft.choices | {
        "race": race["name"],
        "race_modifiers": race["modifiers"],
        "method": method,
    }
    group, keys = ("secondaries", PRIMARY_OF) if method == "secondary" else ("primaries", PRIMARIES)
    choices[group] = {
        key: dice.roll(
            f"{tables.STATISTIC_DICE}{modifier(choices, key):+}", STATISTICS[key], f"{group}.{key}"
        ).total
        for key in keys
    }
    return replace(draft, choices=choices)


def roll_origins(draft: Draft, dice: Dice) -> Draft:
    choices, house = dict(draft.choices), draft.house_rules
    if (stage := Life(choices, house).stage) != "origins":
        raise ValidationError(
            "Roll your statistics first." if stage == "statistics" else "That is already rolled."
        )
    for error in draft.sheet.errors:
        if error.field.startswith("plan.spread"):
            raise ValidationError(f"Finish spreading your statistics first. {error.message}")
    if choices["method"] == "assigned":
        choices["secondaries"] = {
            key: choices["primaries"][PRIMARY_OF[key]] + spread(choices, key) for key in PRIMARY_OF
        }
    choices["disabilities"] = (
        disabilities(choices, house, dice) if house["use"]["disabilities"] else []
    )
    choices["origins"] = choices["origins"] | colouring(house, dice) | family(house, dice)
    choices["base_skills"] = house["base_skills"]
    return replace(draft, choices=choices)


def roll_on(
    rows: list[Values],
    dice: Dice,
    notation: str,
    purpose: str,
    key: str = "",
    spared: Iterable[str] = (),
) -> Values:
    """A result that is barred, or that the race is spared, is rolled again."""
    for _ in range(MOST_REROLLS):
        row = result(rows, dice.roll(notation, purpose, key).total)
        again = row.get("barred") or fold(row["name"]) in map(fold, spared)
        dice.means(f"{row['name']}, so rolled again" if again else row["name"])
        if not again:
            return row
    raise ValidationError(f"{purpose}: every result is barred. The GM needs to mend that table.")


def disabilities(choices: Values, house: Values, dice: Dice) -> list[Values]:
    race = row_named(house["races"], choices["race"])
    own = roll_on(
        house["disabilities"],
        dice,
        "1d100",
        "Disability",
        "disability",
        race["spared"] if race else (),
    )
    shared = row_named(house["disabilities"], house["shared_disability"])
    found = {"own": own} | ({"shared": shared} if shared and shared["name"] != own["name"] else {})
    return [disability(key, row, dice) for key, row in found.items() if not is_nothing(row)]


def disability(row_id: str, row: Values, dice: Dice) -> Values:
    severity = dice.roll("1d100", f"Severity of {row['name']}", f"disabilities.{row_id}.severity")
    return {"id": row_id, "name": row["name"], "severity": severity.total, "about": row["about"]}


def colouring(house: Values, dice: Dice) -> Values:
    if not house["use"]["colouring"]:
        return {}
    skin = roll_on(house["skin"], dice, "1d6", "Skin", "origins.skin")
    notation = f"1d6{skin['modifier']:+}"
    rest = {
        key: roll_on(house[key], dice, notation, key.title(), f"origins.{key}")["name"]
        for key in ("eyes", "hair")
    }
    return {"skin": skin["name"], **rest}


def family(house: Values, dice: Dice) -> Values:
    found = {}
    if house["use"]["family"]:
        found["family"] = roll_on(
            house["families"], dice, "2d10", "Family background", "origins.family"
        )["name"]
    if house["use"]["status"]:
        status = roll_on(house["statuses"], dice, "1d100", "Family status", "origins.status")
        found |= {"status": status["name"], "means": status["about"]}
    return found | {
        "left_home": dice.roll(
            house["leaving_home"], "Age of leaving home", "origins.left_home"
        ).total
    }


def innate_talent(house: Values, dice: Dice) -> str | None:
    if not house["use"]["talents"]:
        return None
    talent = roll_on(house["talents"], dice, "1d100", "Innate talent")
    if is_nothing(talent):
        return "No innate talent."
    lines = [f"{talent['name']}.", talent["about"]]
    if skills := list(World(house).own_skills(talent["table"])):
        lines.append(f"The skill is {one_of(skills, dice, 'Its skill')}.")
    if talent["spirit"]:
        branch = one_of(house["magic_branches"], dice, "Branch of magic")
        lines.append(f"It is a {one_of(house['spirits'], dice, 'Spirit')} spirit of {branch}.")
    return " ".join(filter(None, lines))


def one_of(names: list[str], dice: Dice, purpose: str) -> str:
    name = names[dice.roll(f"1d{len(names)}", purpose).total - 1]
    dice.means(name)
    return name


def is_nothing(row: Values) -> bool:
    return fold(row["name"]) == "none"

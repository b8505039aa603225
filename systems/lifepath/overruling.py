"""Putting the GM's result in place of a roll. A roll's key is the path that it wrote."""

from dataclasses import replace

from django.core.exceptions import ValidationError

from systems.dice import Dice, Roll
from systems.game import Draft
from systems.lifepath import birth, tables
from systems.lifepath.learning import Learner, gain_from
from systems.lifepath.life import Life, counted
from systems.lifepath.tables import stat_key
from systems.lifepath.world import result

ORIGIN_TABLES = {
    "skin": "skin",
    "eyes": "eyes",
    "hair": "hair",
    "family": "families",
    "status": "statuses",
}


def overrule(draft: Draft, roll: Roll, dice: Dice) -> Draft:
    path, _, table = roll.key.partition(" ")
    outer, _, key = path.rpartition(".")
    if table:
        return skill_rolled(draft, outer, table, roll, dice)
    match key:
        case "disability":
            return disability(draft, roll, dice)
        case "gain":
            lesson = draft.get(outer)
            stat = draft.sheet.stats.get(stat_key(lesson["skill"]))
            before = (int(stat) if stat else 0) - lesson["gain"]
            return draft.put(path, gain_from(roll.total, stat_key(lesson["skill"]), before))
        case "dedication":
            return dedication(draft, outer, roll, dice)
        case "promotion":
            return promotion(draft, outer, roll)
    if outer == "origins" and key in ORIGIN_TABLES:
        row = result(draft.house_rules[ORIGIN_TABLES[key]], roll.total)
        draft = draft.put("origins.means", row["about"]) if key == "status" else draft
        return draft.put(path, row["name"])
    if outer == "primaries":
        return primary(draft, key, roll.total)
    if key == "left_home" and draft.choices["years"]:
        raise ValidationError("The life has begun, so the age of leaving home is past changing.")
    return draft.put(path, roll.total)


def primary(draft: Draft, key: str, value: int) -> Draft:
    """Assigned secondaries move with it."""
    rise = value - draft.choices["primaries"][key]
    for secondary in tables.PRIMARIES[key]:
        if (assigned := draft.choices["secondaries"][secondary]) is not None:
            draft = draft.put(f"secondaries.{secondary}", assigned + rise)
    return draft.put(f"primaries.{key}", value)


def disability(draft: Draft, roll: Roll, dice: Dice) -> Draft:
    row = result(draft.house_rules["disabilities"], roll.total)
    own = [] if birth.is_nothing(row) else [birth.disability("own", row, dice)]
    return draft.put(
        "disabilities", own + [r for r in draft.choices["disabilities"] if r["id"] != "own"]
    )


def learner(draft: Draft, dice: Dice) -> Learner:
    return Learner(Life(draft.choices, draft.house_rules), draft.sheet, dice)


def dedication(draft: Draft, path: str, roll: Roll, dice: Dice) -> Draft:
    was = draft.get(path)
    lesson = was | {"dedication": roll.total}
    if counted(lesson) != counted(was):
        lesson |= (
            learner(draft, dice).gain(lesson, path) if counted(lesson) else {"dice": "", "gain": 0}
        )
    for key in ("dedication", "dice", "gain"):
        draft = draft.put(f"{path}.{key}", lesson[key])
    return draft


def skill_rolled(draft: Draft, path: str, table: str, roll: Roll, dice: Dice) -> Draft:
    """The year's gain goes to the new skill."""
    pupil = learner(draft, dice)
    if pupil.life.stage == "crossroads" or not pupil.life.world.entries(table):
        raise ValidationError("That needs the year to be finished, and its table still to exist.")
    return draft.put(
        f"{path}.skill", pupil.roll_branch(pupil.roll_entry(table, "", path, roll.total))
    )


def promotion(draft: Draft, path: str, roll: Roll) -> Draft:
    """The later years of that career move up or down a rank with it."""
    years, year = list(draft.choices["years"]), draft.get(path)
    place, promoted = years.index(year), roll.total <= year["chance"]
    years[place] = year | {"promotion": roll.total, "promoted": promoted}
    for later in range(place + 1, len(years)):
        if years[later]["profession"] != year["profession"]:
            break
        rank = years[later]["rank"] + promoted - year["promoted"]
        years[later] = years[later] | {"rank": min(max(rank, 1), tables.TOP_RANK)}
    return replace(draft, choices=draft.choices | {"years": years})

"""What makes a character illegal."""

from systems.forms import Values
from systems.matrix import abilities, tables
from systems.numbers import show
from systems.validators import check_names
from systems.worksheet import Worksheet


def check(sheet: Worksheet, choices: Values, house: Values) -> None:
    if not choices["patron_suit"]:
        sheet.warning("patron_suit", "No Patron suit is chosen yet.")
    check_skills(sheet, choices["skills"], house)
    check_hacking(sheet, choices["hacking"], house)
    check_measures(sheet, choices)
    if choices["origin"] == "freemind":
        check_measures(sheet, choices["persona"], persona=True)
        check_age_freed(sheet, choices["age"], choices["age_freed"])
    else:
        check_freeborn(sheet, choices)


def check_skills(sheet: Worksheet, skills: list[Values], house: Values) -> None:
    check_names(sheet, "skills", skills, "skill")
    rule = "highest_skill" if sheet.advancing else "highest_starting_skill"
    sheet.each("skills", skills, check_skill_level, rule, house[rule])


def check_skill_level(sheet: Worksheet, path: str, skill: Values, rule: str, most: int) -> None:
    if skill["level"] > most and not sheet.was_approved(f"{path}.level", skill["level"]):
        name, when = skill["name"] or "A skill", "" if sheet.advancing else " at creation"
        sheet.error(f"{path}.level", rule, f"{name} can't pass level {most}{when}.")


def check_hacking(sheet: Worksheet, rows: list[Values], house: Values) -> None:
    check_names(sheet, "hacking", (row | {"name": abilities.title(row)} for row in rows), "ability")
    for row in rows:
        path = f"hacking.{row['id']}"
        if row["name"] != tables.INCREASED_ATTRIBUTE:
            sheet.hide(f"{path}.attribute")
        elif not row["attribute"]:
            message = "Choose the attribute that Increased Attribute raises."
            sheet.error(f"{path}.attribute", "unchosen_attribute", message)
        if row["name"]:
            check_ability_level(sheet, f"{path}.level", row, house)


def check_ability_level(sheet: Worksheet, path: str, row: Values, house: Values) -> None:
    ability = tables.ABILITIES[row["name"]]
    if row["level"] > ability.highest:
        sheet.error(path, "ability_level", f"{row['name']} stops at level {ability.highest}.")
    if sheet.advancing and house["ability_limit_lifts"]:
        return
    points, limit = ability.prices[row["level"]], tables.MOST_POINTS_IN_A_NEW_ABILITY
    approved = sheet.grants.paid.get(path)
    if points > limit and not (approved and points <= approved.cost):
        when = "" if sheet.advancing else " at creation"
        message = f"{abilities.title(row)} costs {show(points)} points, and the most in one ability"
        sheet.error(path, "points_in_one_ability", f"{message}{when} is {limit}.")


def check_measures(sheet: Worksheet, body: Values, *, persona: bool = False) -> None:
    prefix, group, whose = ("persona_", "persona.", "The Persona's ") if persona else ("", "", "")
    for key, (name, unit, _, _) in tables.MEASURES.items():
        low, high = (sheet.stats[f"{prefix}{name}_{end}"].value for end in ("min", "max"))
        span = f"{low} to {high} {unit}"
        sheet.note(group + key, span)
        if body[key] is not None and not low <= body[key] <= high:
            subject = f"{whose}{name}" if persona else name.capitalize()
            message = f"{subject} must be {span} at this Size, not {body[key]} {unit}."
            sheet.error(group + key, f"{prefix}{name}_range", message)


def check_age_freed(sheet: Worksheet, age: int | None, freed: int | None) -> None:
    if age is not None and freed is not None and freed > age:
        sheet.error("age_freed", "freed_after_age", f"Someone aged {age} wasn't freed at {freed}.")


def check_freeborn(sheet: Worksheet, choices: Values) -> None:
    sheet.hide("persona", "age_freed")
    if choices["hacking"]:
        message = "A Freeborn can't hack the Matrix. Remove the abilities, or play a Freemind."
        sheet.error("hacking", "freeborn_hacking", message)
    else:
        sheet.hide("step:hacking")


def check_house_rules(sheet: Worksheet, house: Values) -> None:
    if house["highest_skill"] < (starting := house["highest_starting_skill"]):
        message = f"Skills can start at level {starting}, so their limit in play can't be lower."
        sheet.error("highest_skill", "skill_limits", message)

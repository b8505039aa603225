"""What makes a character illegal, and what keeps house rules from being saved."""

from systems.cyberfantasy import gear, layout, tables
from systems.forms import Values
from systems.names import row_named, shortened
from systems.validators import check_names
from systems.worksheet import Worksheet


def check(sheet: Worksheet, choices: Values, house: Values) -> None:
    check_listed(sheet, "race", choices["race"], house["races"])
    check_listed(sheet, "job", choices["job"], house["jobs"])
    check_stats(sheet, choices, house)
    check_names(sheet, "skills", choices["skills"], "skill")
    most = max(int(sheet.stats["skill_rank_maximum"]), 0)
    sheet.each("skills", choices["skills"], check_ranks, most)


def check_listed(sheet: Worksheet, choice: str, name: str, table: list[Values]) -> None:
    if not name:
        sheet.error(choice, f"no_{choice}", f"Choose a {choice}.")
    elif not row_named(table, name):
        message = f"“{name}” is not a {choice} in this campaign. Choose another, or ask the GM."
        sheet.error(choice, f"unlisted_{choice}", message)


def highest_stat(house: Values, advancing: bool) -> int:
    highest: int = house["highest_advanced_stat" if advancing else "highest_stat"]
    return highest


def check_stats(sheet: Worksheet, choices: Values, house: Values) -> None:
    lowest, highest = house["lowest_stat"], highest_stat(house, sheet.advancing)
    for stat, name in tables.STAT_NAMES.items():
        path, level = f"stats.{stat}", choices["stats"][stat]
        if level > highest and not sheet.was_approved(path, level):
            verb = "go" if sheet.advancing else "start"
            sheet.error(path, "highest_stat", f"{name} can't {verb} above {highest}.")
        elif level < min(lowest, sheet.approved_level(path) or lowest):
            sheet.error(path, "lowest_stat", f"{name} must be at least {lowest}.")


def check_ranks(sheet: Worksheet, path: str, skill: Values, most: int) -> None:
    if skill["ranks"] > most and not sheet.was_approved(f"{path}.ranks", skill["ranks"]):
        message = f"{skill['name'] or 'This skill'} is above your Skill Rank Maximum of {most}."
        sheet.error(f"{path}.ranks", "skill_rank_maximum", f"{message} Lower it, or raise Smarts.")


def check_gear(sheet: Worksheet, owned: list[Values], catalogue: dict[str, Values]) -> None:
    sheet.each("gear", owned, check_piece, catalogue)
    if homemade := [row["name"] for row in owned if is_homemade(row, catalogue)]:
        names = shortened(", ".join(homemade), 200)
        sheet.warning("gear", f"Typed in with numbers of its own: {names}.", for_gm=True)


def check_piece(sheet: Worksheet, path: str, row: Values, catalogue: dict[str, Values]) -> None:
    if not row["name"]:
        sheet.error(f"{path}.name", "unnamed_row", "This piece of gear needs a name.")
    elif row["from_catalogue"]:
        sheet.hide(*(f"{path}.{key}" for key in ("kind", "hardpoints", "bonuses", "notes")))
        sheet.note(f"{path}.name", layout.gear_in_words(row))
        if row["name"].casefold() not in catalogue:
            flag_withdrawn(sheet, path, row)
    if row["kind"] != "cyberware" and not row["from_catalogue"]:
        check_not_installed(sheet, path, row)


def is_homemade(row: Values, catalogue: dict[str, Values]) -> bool:
    if row["from_catalogue"] or not row["name"]:
        return False
    if listed := catalogue.get(row["name"].casefold()):
        return any(row[key] != listed[key] for key in ("kind", "hardpoints", "bonuses"))
    return bool(row["bonuses"])


def flag_withdrawn(sheet: Worksheet, path: str, row: Values) -> None:
    message = f"“{row['name']}” is no longer in the catalogue."
    if gear.approved(sheet, row):
        sheet.warning(path, f"{message} It was approved, so it stays.", for_gm=True)
    else:
        sheet.error(path, "withdrawn_gear", f"{message} Remove it, or keep it as your own.")


def check_not_installed(sheet: Worksheet, path: str, row: Values) -> None:
    """Point out what would count only if this were cyberware."""
    if row["hardpoints"]:
        message = f"{row['name'] or 'This'} is not cyberware, so it uses no Hardpoints."
        sheet.warning(f"{path}.hardpoints", message)
    else:
        sheet.hide(f"{path}.hardpoints")
    if gear.is_neuracore(row):
        sheet.warning(f"{path}.kind", "A NeuraCore gives R.A.M. only as cyberware.")


def check_house_rules(sheet: Worksheet, house: Values) -> None:
    check_stat_limits(sheet, house)
    for table, noun in [("races", "race"), ("jobs", "job")]:
        check_names(sheet, table, house[table], noun)
        if not house[table]:
            sheet.error(table, "empty_table", f"Every character needs a {noun}, so list one.")
    check_names(sheet, "catalogue", house["catalogue"], "piece of gear")
    for row in house["catalogue"]:
        if row["kind"] != "cyberware":
            check_not_installed(sheet, f"catalogue.{row['id']}", row)


def check_stat_limits(sheet: Worksheet, house: Values) -> None:
    lowest, highest = house["lowest_stat"], house["highest_stat"]
    if house["stat_points"] < (least := lowest * len(tables.STATS)):
        message = f"Nine stats of {lowest} cost {least}, so give at least that many stat points."
        sheet.error("stat_points", "stat_limits", message)
    if highest < lowest:
        message = f"The highest stat at creation can't be below the lowest, {lowest}."
        sheet.error("highest_stat", "stat_limits", message)
    if house["highest_advanced_stat"] < highest:
        message = f"The highest stat in advancement can't be below that at creation, {highest}."
        sheet.error("highest_advanced_stat", "stat_limits", message)

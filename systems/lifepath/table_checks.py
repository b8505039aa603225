"""What keeps the GM's tables from being saved: gaps, overlaps, loops and unknown skills."""

from graphlib import CycleError, TopologicalSorter

from systems.dice import Throw
from systems.forms import Values
from systems.lifepath import tables
from systems.lifepath.tables import STATISTICS, stat_key
from systems.lifepath.world import World, referral
from systems.names import row_named
from systems.validators import check_names
from systems.worksheet import Worksheet

NAMED = {
    "races": "race",
    "professions": "profession",
    "general_tables": "table",
    "cascades": "Cascade Skill",
    "base_skills": "skill",
}


def check_house_rules(sheet: Worksheet, house: Values) -> None:
    world = World(house)
    for key, noun in NAMED.items():
        check_names(sheet, key, house[key], noun)
    for key in ("races", "professions"):
        if not house[key]:
            refuse(sheet, key, f"List at least one {NAMED[key]}.")
    if not any(house["methods"].values()):
        refuse(sheet, "methods", "Allow at least one way to make statistics.")
    shifts = [row["modifier"] for row in house["skin"]] or [0]
    colours = (1 + min(shifts), 6 + max(shifts))
    spans = {
        "disabilities": (1, 100), "talents": (1, 100), "statuses": (1, 100), "families": (2, 20),
        "skin": (1, 6), "eyes": colours, "hair": colours, "training": (0, 100), "study": (0, 100),
    }  # fmt: skip
    for key, (low, high) in spans.items():
        check_span(sheet, key, house[key], low, high)
    check_origins(sheet, house, world)
    check_skills(sheet, house, world)
    check_loops(sheet, house, world)


def refuse(sheet: Worksheet, path: str, message: str) -> None:
    sheet.error(path, "", message)


def check_span(sheet: Worksheet, key: str, rows: list[Values], low: int, high: int) -> None:
    """Every roll from `low` to `high` must land on exactly one row."""
    title, reached, last = key.capitalize(), None, ""
    for row in sorted(rows, key=lambda row: row["low"]):
        path, name = f"{key}.{row['id']}", f"“{row.get('name') or 'from ' + str(row['low'])}”"
        wanted = low if reached is None else max(reached + 1, low)
        if row["high"] < row["low"]:
            refuse(sheet, path, f"{title}: {name} ends at {row['high']}, before it begins.")
            continue
        if reached is not None and row["low"] <= reached:
            refuse(sheet, path, f"{title}: {name} overlaps {last} at {row['low']}.")
        elif wanted < row["low"] and wanted <= high:
            refuse(sheet, path, f"{title}: there is a gap before {name}, at {wanted}.")
        if row.get("name") == "":
            refuse(sheet, path, f"{title}: the row {name} needs a name.")
        reached, last = max(row["high"], row["high"] if reached is None else reached), name
    if reached is None or reached < high:
        refuse(sheet, key, f"{title}: there is a gap after {last or 'the start'}, up to {high}.")
    elif all(row.get("barred") for row in rows if row["high"] >= low and row["low"] <= high):
        refuse(sheet, key, f"{title}: every result is barred.")


def check_origins(sheet: Worksheet, house: Values, world: World) -> None:
    for row in house["families"]:
        if row["name"].casefold() not in world.professions and not row["barred"]:
            refuse(
                sheet, f"families.{row['id']}", f"The family “{row['name']}” isn't a profession."
            )
    for row in house["talents"]:
        if row["table"] and not world.entries(row["table"]):
            refuse(
                sheet,
                f"talents.{row['id']}",
                f"{row['name']}: no table is called “{row['table']}”.",
            )
        if row["spirit"] and not (house["magic_branches"] and house["spirits"]):
            refuse(
                sheet, f"talents.{row['id']}", f"{row['name']} needs branches of magic and spirits."
            )
    if (shared := house["shared_disability"]) and not row_named(house["disabilities"], shared):
        refuse(sheet, "shared_disability", f"“{shared}” isn't in the table of disabilities.")
    leaving = Throw.parse(house["leaving_home"] or "0")
    if leaving.lowest < tables.FIRST_AGE or leaving.highest >= house["oldest"]:
        message = f"Leaving home must come between {tables.FIRST_AGE} and {house['oldest'] - 1}."
        refuse(sheet, "leaving_home", message)


def check_skills(sheet: Worksheet, house: Values, world: World) -> None:
    known = {skill.casefold() for skill in world.skills}
    for skill in world.skills:
        if stat_key(skill) in STATISTICS:
            refuse(sheet, "skills", f"“{skill}” is a statistic, so it can't name a skill.")
    for row in house["cascades"]:
        if not row["branches"]:
            refuse(sheet, f"cascades.{row['id']}", f"{row['name']} needs at least one branch.")
    longest = max(Throw.parse(dice or "0").highest for dice in house["rank_dice"].values())
    for key, fewest in (("professions", longest), ("general_tables", 1)):
        for row in house[key]:
            check_entries(
                sheet, f"{key}.{row['id']}", row, world, known | world.cascades.keys(), fewest
            )
    for row in house["professions"]:
        if row["initial_skill"].casefold() not in known:
            message = f"{row['name']}: its Initial Skill, “{row['initial_skill']}”, is unknown."
            refuse(sheet, f"professions.{row['id']}.initial_skill", message)
    for row in house["general_tables"]:
        if row["name"].casefold() in world.professions:
            refuse(sheet, f"general_tables.{row['id']}", f"{row['name']} is already a profession.")


def check_entries(
    sheet: Worksheet, path: str, row: Values, world: World, known: set[str], fewest: int
) -> None:
    name, entries = row["name"], row["entries"]
    if len(entries) < fewest:
        refuse(sheet, f"{path}.entries", f"{name}: there is a gap. The dice reach entry {fewest}.")
    for number, entry in enumerate(entries, 1):
        table = referral(entry).casefold()
        if table not in world.tables if table else entry.casefold() not in known:
            kind = "table" if table else "skill"
            refuse(
                sheet, f"{path}.entries", f"{name}, entry {number}: “{entry}” is an unknown {kind}."
            )


def check_loops(sheet: Worksheet, house: Values, world: World) -> None:
    refers_to = {
        name: [referral(entry).casefold() for entry in row["entries"]]
        for name, row in world.tables.items()
    }
    try:
        TopologicalSorter(refers_to).prepare()
    except CycleError as loop:
        rows = [world.tables[name] for name in reversed(loop.args[1])]
        key = "professions" if "initial_skill" in rows[0] else "general_tables"
        names = " → ".join(row["name"] for row in rows)
        refuse(sheet, f"{key}.{rows[0]['id']}.entries", f"These referrals make a loop: {names}.")

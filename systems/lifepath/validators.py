"""What makes a life illegal, and what a GM should hear about it."""

from systems.forms import Values
from systems.lifepath import tables
from systems.lifepath.life import Life
from systems.lifepath.tables import PRIMARIES, PRIMARY_OF, STATISTICS, WIDEST_SPREAD
from systems.names import row_named
from systems.worksheet import Worksheet

UNFINISHED = {
    "statistics": ("roll_statistics", "Roll your statistics."),
    "origins": ("roll_origins", "Roll your family and childhood."),
    "childhood": ("plan.childhood", "Live out your childhood."),
    "profession": ("plan.profession", "Live at least one year in a profession."),
    "crossroads": ("plan.branch", "Choose a branch, to finish the year."),
}


def check(sheet: Worksheet, life: Life) -> None:
    choices, stage = life.choices, life.stage
    if stage in UNFINISHED:
        field, message = UNFINISHED[stage]
        sheet.error(field, "unfinished_life", message)
    if life.has_statistics:
        check_rolled(sheet, choices)
        if choices["method"] == "assigned":
            check_assigned(sheet, choices, life.house)
    if not sheet.advancing and life.age > life.house["oldest"]:
        sheet.error("years", "oldest", f"Characters start at {life.house['oldest']} or younger.")
    if choices["race"] and not row_named(life.house["races"], choices["race"]):
        sheet.warning("race", f"{choices['race']} is no longer a race here.", for_gm=True)
    point_out(sheet, life)


def modifier(choices: Values, key: str) -> int:
    """What is added to 2d6. A secondary takes its primary's racial modifier too."""
    racial = choices["race_modifiers"]
    return int(tables.HUMAN_MODIFIER + racial.get(key, 0) + racial.get(PRIMARY_OF.get(key), 0))


def rollable(choices: Values, key: str) -> range:
    return range(2 + modifier(choices, key), 13 + modifier(choices, key))


def check_rolled(sheet: Worksheet, choices: Values) -> None:
    group = "secondaries" if choices["method"] == "secondary" else "primaries"
    for key, value in choices[group].items():
        if value not in (span := rollable(choices, key)):
            message = (
                f"{STATISTICS[key]} is rolled from {span[0]} to {span[-1]}, so can't be {value}."
            )
            sheet.error(f"{group}.{key}", "unrollable", message)
    if choices["method"] == "primary" and any(
        spread(choices, key, planned=False) for key in PRIMARY_OF
    ):
        sheet.warning("secondaries", "With six rolls each secondary equals its primary.")


def spread(choices: Values, key: str, planned: bool = True) -> int:
    """How far a secondary stands from its primary. It is only a plan until the life begins."""
    if (given := choices["secondaries"][key]) is not None:
        return int(given - choices["primaries"][PRIMARY_OF[key]])
    return int(choices["plan"]["spread"][key]) if planned else 0


def check_assigned(sheet: Worksheet, choices: Values, house: Values) -> None:
    fixed = any(value is not None for value in choices["secondaries"].values())
    group = "secondaries" if fixed else "plan.spread"
    for primary, three in PRIMARIES.items():
        name, value = STATISTICS[primary], choices["primaries"][primary]
        if off := sum(spread(choices, key) for key in three):
            way = "lower" if off > 0 else "raise"
            message = f"These three must average {name} {value}: {way} them by {abs(off)}."
            sheet.error(f"{group}.{three[0]}", "assigned_average", message)
        for key in three:
            if abs(spread(choices, key)) > WIDEST_SPREAD:
                message = f"{STATISTICS[key]} must be within {WIDEST_SPREAD} of {name} {value}."
                sheet.error(f"{group}.{key}", "assigned_spread", message)
            elif not house["spread_past_range"] and value + spread(choices, key) not in rollable(
                choices, primary
            ):
                message = f"{STATISTICS[key]} is past what the dice can roll."
                sheet.error(f"{group}.{key}", "assigned_range", message)


def point_out(sheet: Worksheet, life: Life) -> None:
    """What stands out in the years that the GM hasn't approved yet."""
    for year in life.years[max(sheet.approved_level("years") or 0, 0) :]:
        path, roll = f"years.{year['id']}", year["promotion"]
        if year["leave"]:
            sheet.warning(path, f"At {year['age']}: {year['leave']}", for_gm=True)
        if roll in tables.BRILLIANT_PROMOTION or roll in tables.DISASTROUS_PROMOTION:
            kind = "brilliant" if roll in tables.BRILLIANT_PROMOTION else "disastrous"
            message = f"At {year['age']}: a {kind} promotion roll of {roll % 100:02}."
            sheet.warning(path, message, for_gm=True)

"""Where things stand on the sheet."""

from systems import skills
from systems.cyberfantasy import tables
from systems.forms import Values
from systems.numbers import signed
from systems.sheet import Row
from systems.worksheet import Worksheet

RATINGS = {
    "pools": (
        "Pools",
        ("health", "barrier", "mana", "strain", "ram", "grit_points", "wyrd_points"),
    ),
    "actions": ("Actions", ("initiative", "action_points", "reaction", "quick_action_points")),
    "defences": ("Defences", ("defence", "evasion", "ego", "armour", "ward")),
    "saves": ("Saves", ("fortitude_save", "reflex_save", "will_save", "insight_save")),
    "bearing": (
        "Body and bearing",
        ("speed", "presence", "swagger", "size", "hardpoints", "skill_rank_maximum", "physiology"),
    ),
}
TRACKS = (
    "health", "barrier", "mana", "strain", "ram", "action_points", "quick_action_points",
    "grit_points", "wyrd_points",
)  # fmt: skip
ONLY_WITH_GEAR = ("barrier", "ram")

AT_THE_TABLE = """\
Damage: take Armour off Meat damage, or Ward off Magic. The rest hits Barrier, then Health.
Strain stops at 0. Then choose Fight (a Panic) or Flight (until the encounter ends).
Your turn refills Action Points, Quick Action Points and any R.A.M. that isn't reserved.
A scene's end restores {mana} Mana. {grit} Wyrd Points never come back.
Act by Initiative, or Reaction if surprised. Priority is Swagger against the sapient, or else \
Presence."""
HUMAN_SPIRIT = "Human Spirit restores one Grit Point then, too."
REST = "A rest restores one Grit Point."


def lay_out(
    sheet: Worksheet, choices: Values, race: Values | None, job: Values | None, gear: list[Values]
) -> None:
    sheet.tagline(
        race["name"] if race else choices["race"],
        job["name"] if job else choices["job"],
        "Technological" if sheet.stats["physiology"].word == "technological" else "",
    )
    stats(sheet, choices)
    for key, (title, ratings) in RATINGS.items():
        sheet.section(key, title, stats=ratings)
    sheet.section("condition", "Condition", tracks=condition(sheet), place="sheet")
    skills.section(sheet, choices["skills"], "ranks")
    sheet.note("skills", f"Your Skill Rank Maximum is {sheet.stats['skill_rank_maximum'].text}.")
    sheet.section(
        "gear",
        "Gear",
        columns=("Gear", "Kind"),
        rows=sheet.memory.recall("gear", gear_rows, gear),
        empty="No gear yet.",
    )
    sheet.section("at_the_table", "At the table", text=reference(sheet, choices), place="sheet")


def stats(sheet: Worksheet, choices: Values) -> None:
    sheet.section("stats", "Stats", stats=tuple(tables.STATS))
    for stat in tables.STATS:
        if sheet.stats[stat].value != choices["stats"][stat]:
            sheet.note(f"stats.{stat}", f"{sheet.stats[stat].text} with bonuses")


def condition(sheet: Worksheet) -> list[str]:
    return [
        sheet.track(key, tables.NAMES[key], int(sheet.stats[key]))
        for key in TRACKS
        if key not in ONLY_WITH_GEAR or sheet.stats[key].value > 0
    ]


def gear_rows(gear: list[Values]) -> list[Row]:
    return [gear_row(row) for kind in tables.KINDS for row in gear if row["kind"] == kind]


def gear_row(row: Values) -> Row:
    kind = tables.KINDS[row["kind"]]
    if row["kind"] == "cyberware":
        kind = f"{kind} ({row['hardpoints']})"
    bonuses = bonuses_text(row["bonuses"])
    return Row(row["id"], (row["name"], kind), f"{bonuses} {row['notes']}".strip())


def gear_in_words(row: Values) -> str:
    line = gear_row(row)
    return f"{line.cells[1]}. {line.detail}"


def bonuses_text(bonuses: dict[str, int]) -> str:
    text = ", ".join(f"{tables.NAMES[stat]} {signed(bonuses[stat])}" for stat in sorted(bonuses))
    return text and f"{text}."


def reference(sheet: Worksheet, choices: Values) -> str:
    grit = HUMAN_SPIRIT if choices["race"].casefold() == tables.HUMAN else REST
    return AT_THE_TABLE.format(mana=max(int(sheet.stats["hokum"]), 0), grit=grit)

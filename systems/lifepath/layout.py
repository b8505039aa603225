"""Where things stand on the sheet."""

from systems.forms import Values
from systems.lifepath import story, tables
from systems.lifepath.life import Life, banked_time
from systems.lifepath.tables import PRIMARIES
from systems.sheet import Row, Stat
from systems.worksheet import Worksheet

STATISTICS = tuple(key for primary, three in PRIMARIES.items() for key in (primary, *three))
DERIVED = ("age", "rank", "movement", "initiative", "inches", "handedness")
RECENT_YEARS = 3


def lay_out(sheet: Worksheet, life: Life) -> None:
    choices, years = life.choices, life.years
    skills = sorted(
        (stat for key, stat in sheet.stats.items() if key.startswith("skill:")),
        key=lambda stat: stat.label,
    )
    best = max(skills, key=int, default=None)
    career = life.profession and f"{years[-1]['career'] or life.profession}, Rank {life.rank}"
    sheet.tagline(choices["race"], f"Aged {life.age}" if years else "", career)
    sheet.section("now", f"Age {life.age}", text=what_next(sheet, life), place="builder")
    sheet.section("statistics", "Statistics", stats=STATISTICS, wide=True)
    sheet.section("derived", "At a glance", stats=[key for key in DERIVED if key in sheet.stats])
    sheet.section(
        "story",
        "A life so far",
        text=story.life_story(choices, best.label if best else ""),
        place="sheet",
    )
    unrolled = (
        "Not rolled yet." if life.has_statistics else "Roll your statistics under Birth first."
    )
    sheet.section("origins", "Origins", rows=origin_rows(choices), empty=unrolled)
    sheet.section(
        "skills",
        "Skills",
        columns=("Skill", "Chance"),
        rows=sheet.memory.recall("skills", skill_rows, years, skills),
        empty="No skills yet.",
    )
    timeline = sheet.each("years", years, year_row)
    sheet.section("timeline", "Year by year", rows=timeline, empty="The life hasn't begun.")
    sheet.section("recent", "Lately", rows=timeline[: -RECENT_YEARS - 1 : -1], place="builder")
    lately = dict.fromkeys(
        tables.stat_key(each["skill"]) for year in years[-RECENT_YEARS:] for each in year["lessons"]
    )
    climbing = [key for key in lately if key.startswith("skill:") and key in sheet.stats]
    sheet.section("climbing", "Skills on the rise", stats=sorted(climbing), place="builder")


def year_row(sheet: Worksheet, path: str, year: Values) -> Row:
    return Row(year["id"], (f"{year['age']} · {story.post(year)}",), story.deeds(year))


def what_next(sheet: Worksheet, life: Life) -> str:
    match life.stage:
        case "statistics" | "origins":
            return "Roll your birth and your family first."
        case "childhood":
            return (
                f"You live at home until {life.choices['origins']['left_home']}. What do you learn?"
            )
        case "profession":
            return "Time to leave home. Choose a profession."
        case "crossroads":
            return f"This year brings {life.choices['crossroads']['name']}, which branches."
    if not (row := life.world.professions.get(life.profession.casefold())):
        return f"{life.profession} is no longer a profession here. Change career to go on."
    if not life.rank:
        return f"Rank 0. You train {row['initial_skill']} until it reaches {tables.QUALIFIED}%."
    if life.rank < tables.CHOOSING_RANK:
        dice = life.house["rank_dice"][f"rank_{life.rank}"]
        return f"Rank {life.rank}. The job picks what you train: {dice} on the {row['name']} table."
    return f"Rank {life.rank}. You choose what you train."


def origin_rows(choices: Values) -> list[Row]:
    origins = choices["origins"]
    colouring = ", ".join(
        f"{origins[key].lower()} {key}" for key in ("skin", "eyes", "hair") if origins[key]
    )
    rows = [
        Row("family", ("Family", origins["family"])),
        Row("status", ("Status", origins["status"]), origins["means"]),
        Row("left_home", ("Left home at", str(origins["left_home"] or ""))),
        Row("colouring", ("Colouring", colouring.capitalize())),
        *(
            Row(row["id"], (row["name"], f"Severity {row['severity']}"), row["about"])
            for row in choices["disabilities"]
        ),
    ]
    return [row for row in rows if row.cells[1]]


def skill_rows(years: list[Values], skills: list[Stat]) -> list[Row]:
    names = {
        tables.stat_key(each["skill"]): each["skill"]
        for year in years
        for each in year["lessons"]
        if not each["dice"]
    }
    banked: dict[str, list[str]] = {}
    for (key, way), months in banked_time(years).items():
        banked.setdefault(key, []).append(f"{months} months of {way} banked")
    rows = [
        Row(stat.key, (stat.label,), ", ".join(banked.pop(stat.key, ())), (stat.key,))
        for stat in skills
    ]
    return rows + [Row(key, (names[key], "–"), ", ".join(notes)) for key, notes in banked.items()]

"""Shows the player just the choices that this point in the life calls for."""

from collections.abc import Iterable

from systems.lifepath import tables
from systems.lifepath.life import Life
from systems.lifepath.tables import PRIMARY_OF, STATISTICS
from systems.worksheet import Worksheet

# The boxes, controls and actions that each stage shows.
SHOWN = {
    "statistics": {"birth"},
    "origins": {"spread", "roll_origins"},
    "childhood": {"plan.childhood", "living"},
    "profession": {"first_job", "plan.study", "living"},
    "career": {
        "plan.training",
        "plan.study",
        "plan.promotion",
        "living",
        "change",
        "outside",
        "related",
    },
    "crossroads": {"crossroads"},
}
STAGED = set().union(*SHOWN.values())


def advise(sheet: Worksheet, life: Life) -> None:
    stage, house = life.stage, life.house
    sheet.hide(*STAGED - SHOWN[stage])
    sheet.hide(*(("live", "ageing") if sheet.advancing else ("downtime",)))
    if stage == "statistics":
        sheet.offer(
            "plan.method",
            [(key, label) for key, label in tables.METHODS.items() if house["methods"][key]],
        )
        sheet.hide("hand")
    elif sheet.stats["right_hand"].value != sheet.stats["left_hand"].value:
        sheet.hide("hand")
    if stage in ("statistics", "origins"):
        advise_spread(sheet, life)
    elif stage == "crossroads":
        sheet.offer("plan.branch", _options(life.choices["crossroads"]["branches"]))
    else:
        advise_year(sheet, life)


def advise_spread(sheet: Worksheet, life: Life) -> None:
    if life.choices["method"] != "assigned" or any(life.choices["secondaries"].values()):
        sheet.hide("spread")
        return
    for key in PRIMARY_OF:
        sheet.note(f"plan.spread.{key}", f"{STATISTICS[key]} {sheet.stats[key].text}")


def advise_year(sheet: Worksheet, life: Life) -> None:
    plan, use = life.plan, life.house["use"]
    skills = _options([*life.world.skills, *life.related_skills])
    if life.stage == "childhood":
        trained = sorted(set(life.world.own_skills(life.choices["origins"]["family"])))
        others = [option for option in skills if option[0] not in trained]
        sheet.offer(
            "plan.childhood", [(name, f"{name} (family training)") for name in trained] + others
        )
        sheet.note(
            "plan.childhood", "Your family trains you in its own skills. The rest take study."
        )
        return
    subjects = skills + [(name, f"{name} (statistic)") for name in life.world.statistics]
    for row in plan["study"]:
        sheet.offer(f"plan.study.{row['id']}.skill", subjects)
    if life.rank >= tables.CHOOSING_RANK:
        trainable = _options(life.trainable(life.profession))
        for row in plan["training"]:
            sheet.offer(f"plan.training.{row['id']}.skill", trainable)
    else:
        sheet.hide("plan.training")
    sheet.offer("plan.outside.skill", skills)
    known = sorted(stat.label for key, stat in sheet.stats.items() if key.startswith("skill:"))
    sheet.offer("plan.related.parent", _options(known))
    sheet.hide(
        *(
            part
            for part, on in [("plan.study", use["study"]), ("related", use["related_skills"])]
            if not on
        )
    )
    if not sheet.advancing:
        sheet.hide("plan.outside.teacher")
    if row := life.world.professions.get(plan["profession"].casefold()):
        sheet.note("plan.career", f"Such as {', '.join(row['careers'])}." if row["careers"] else "")


def _options(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, name) for name in names]

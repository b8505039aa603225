"""What a player may plan for the coming year. A request for the GM's leave is an error to waive."""

from systems.forms import Values
from systems.lifepath import tables
from systems.lifepath.life import Life
from systems.lifepath.tables import YEAR, stat_key
from systems.worksheet import Worksheet

ASK = "needs the GM's leave. Ask them to waive this."


def check(sheet: Worksheet, life: Life) -> None:
    plan, stage = life.plan, life.stage
    if stage == "childhood" and plan["childhood"]:
        check_study(sheet, life, "plan.childhood", plan["childhood"])
    if stage == "career":
        check_change(sheet, life, plan["change"])
        check_outside(sheet, life, plan["outside"])
    if stage in ("profession", "career") and life.house["use"]["study"]:
        check_months(sheet, "plan.study", plan["study"])
        for row in plan["study"]:
            if row["skill"]:
                check_study(sheet, life, f"plan.study.{row['id']}.skill", row["skill"])
    if stage == "career" and life.rank >= tables.CHOOSING_RANK:
        check_months(sheet, "plan.training", plan["training"])


def check_months(sheet: Worksheet, path: str, rows: list[Values]) -> None:
    if (months := sum(row["months"] for row in rows if row["skill"])) > YEAR:
        sheet.error(path, "", f"These add up to {months} months, and a year has {YEAR}.")


def check_study(sheet: Worksheet, life: Life, path: str, skill: str) -> None:
    if not life.can_learn(skill):
        sheet.error(path, "", f"{skill} can't be learnt in this campaign. Choose another.")
    begun = stat_key(skill) in sheet.stats
    family = life.stage == "childhood" and skill in life.world.own_skills(
        life.choices["origins"]["family"]
    )
    if skill in life.house["not_for_study"] and not (begun or family):
        sheet.error(path, "forbidden_study", f"Beginning {skill} by study {ASK}")


def check_change(sheet: Worksheet, life: Life, change: Values) -> None:
    if not change["profession"]:
        return
    if life.house["career_changes"] == "request":
        sheet.error("plan.change.profession", "career_change", f"A change of profession {ASK}")
    if change["rank"]:
        sheet.error("plan.change.rank", "starting_rank", f"Starting at Rank {change['rank']} {ASK}")


def check_outside(sheet: Worksheet, life: Life, outside: Values) -> None:
    taught = outside["teacher"] and sheet.advancing
    if outside["skill"] and not taught and life.house["outside_training"] == "request":
        sheet.error(
            "plan.outside.skill", "outside_training", f"Training in {outside['skill']} {ASK}"
        )

"""The buttons of the builder."""

from contextlib import suppress

from django.core.exceptions import ValidationError

from systems.dice import Dice
from systems.game import Action, Draft
from systems.lifepath import birth
from systems.lifepath.living import ChoiceNeeded, Living
from systems.lifepath.tables import STATISTICS, stat_key


def live(draft: Draft, dice: Dice) -> Draft:
    living = Living(draft, dice)
    check_young_enough(draft, living.life.age + 1)
    living.live()
    return living.draft


def live_until(draft: Draft, dice: Dice) -> Draft:
    """Stops early when there is a choice to make."""
    living, until = Living(draft, dice), draft.get("plan.until")
    if until <= living.life.age:
        raise ValidationError(f"You are {living.life.age} already. Choose a later age.")
    check_young_enough(draft, until)
    living.live()
    with suppress(ChoiceNeeded):
        while living.life.age < until:
            living.live()
    return living.draft


def check_young_enough(draft: Draft, age: int) -> None:
    if draft.grants.stage == "advancement":
        raise ValidationError("After approval, time passes only as the GM's downtime.")
    if age > (oldest := draft.house_rules["oldest"]):
        raise ValidationError(f"Characters in this campaign start at {oldest} or younger.")


def take_branch(draft: Draft, dice: Dice) -> Draft:
    living = Living(draft, dice)
    living.take_branch(draft.get("plan.branch"))
    return living.draft


def spend_downtime(draft: Draft, dice: Dice) -> Draft:
    months = min(draft.get("plan.months"), int(draft.sheet.budgets["downtime"].left))
    if months < 1 or draft.grants.stage != "advancement":
        raise ValidationError("You have no downtime to spend. The GM awards it, after approval.")
    living = Living(draft, dice)
    living.live(months, downtime=True)
    return living.draft


def add_related_skill(draft: Draft, dice: Dice) -> Draft:
    name, stats = draft.get("plan.related.name"), draft.sheet.stats
    parent = stats.get(stat_key(draft.get("plan.related.parent")))
    if not draft.house_rules["use"]["related_skills"]:
        raise ValidationError("This campaign doesn't use related skills.")
    if not (name and parent) or parent.key in STATISTICS:
        raise ValidationError("Name the new skill, and choose one of yours for it to grow out of.")
    if stat_key(name) in stats:
        raise ValidationError(f"You already have {name}.")
    start = (int(parent) + (draft.house_rules["related_rounding"] == "up")) // 2
    return draft.add("related_skills", name=name, parent=parent.label, start=start).put(
        "plan.related", {}
    )


ACTIONS = [
    Action(
        "roll_statistics", "Roll my statistics", birth.roll_statistics, "Rolls can't be undone."
    ),
    Action(
        "roll_origins", "Roll my family", birth.roll_origins, "This also fixes your statistics."
    ),
    Action("live", "Live a year", live),
    Action("live_until", "Live until then", live_until, "It stops for any choice.", primary=False),
    Action("take_branch", "Take this branch", take_branch),
    Action("spend_downtime", "Spend downtime", spend_downtime),
    Action("add_related_skill", "Start the skill", add_related_skill, primary=False),
]

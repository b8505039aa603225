"""Finish for me: make each choice as it comes, and live on. The names are ours."""

from systems.dice import Dice
from systems.finish import fill
from systems.game import Draft
from systems.lifepath import birth, tables
from systems.lifepath.life import Life
from systems.lifepath.living import Living
from systems.lifepath.tables import YEAR

NAMES = [
    "Alma Reyes", "Corin Vale", "Dara Okafor", "Edwin Marsh", "Freya Lindqvist", "Hugo Brandt",
    "Ilse Novak", "Jonah Pike", "Mei Tanaka", "Nadia Haddad", "Piotr Wolak", "Rosa Quill",
]  # fmt: skip


def finish(draft: Draft, dice: Dice) -> Draft:
    draft = fill(draft, dice, "name", NAMES)
    house = draft.house_rules
    if Life(draft.choices, house).stage == "statistics":
        draft = birth.roll_statistics(draft, dice)
    if Life(draft.choices, house).stage == "origins":
        draft = birth.roll_origins(balance_spread(draft), dice)
    living = Living(draft, dice)
    life, plan = living.life, draft.choices["plan"]
    if draft.grants.stage == "advancement":
        while (left := int(draft.sheet.budgets["downtime"].total) - life.downtime) > 0 and len(
            life.years
        ) < tables.MOST_YEARS:
            step(living, plan, min(left, YEAR), downtime=True)
    else:
        while life.age < min(plan["until"], house["oldest"]) or not life.profession:
            step(living, plan, YEAR, downtime=False)
    take_any_branch(living)
    # The plan is the player's again, less the one-off requests that have been carried out.
    living.put("plan", plan | {key: life.plan[key] for key in ("change", "outside")})
    return living.draft


def balance_spread(draft: Draft) -> Draft:
    """Even out each three, moving those that the player has moved least."""
    spread = dict(draft.get("plan.spread"))
    for three in tables.PRIMARIES.values():
        for key in sorted(three, key=lambda key: abs(spread[key])):
            wanted = spread[key] - sum(spread[each] for each in three)
            spread[key] = min(max(wanted, -tables.WIDEST_SPREAD), tables.WIDEST_SPREAD)
    return draft.put("plan.spread", spread)


def step(living: Living, plan: dict[str, object], months: int, *, downtime: bool) -> None:
    take_any_branch(living)
    life, random = living.life, living.dice.random
    allowed = [skill for skill in life.world.skills if skill not in life.house["not_for_study"]]
    if life.stage == "childhood":
        family = list(life.world.own_skills(life.choices["origins"]["family"]))
        living.put(
            "plan.childhood",
            plan["childhood"] or random.choice(family or allowed or life.world.skills),
        )
    else:
        choose_work(living)
        own = [
            s
            for s in life.world.own_skills(life.profession or life.plan["profession"])
            if s in allowed
        ]
        if not any(row["skill"] for row in living.start.get("plan.study")) and own:
            living.put("plan.study", [period(favourite(living, own))])
    living.live(months, downtime=downtime)


def choose_work(living: Living) -> None:
    life, random = living.life, living.dice.random
    if not life.profession and life.plan["profession"].casefold() not in life.world.professions:
        family = life.world.professions.get(life.choices["origins"]["family"].casefold())
        row = (
            family if family and random.random() < 0.4 else random.choice(life.house["professions"])
        )
        living.put("plan.profession", row["name"])
        living.put("plan.career", life.plan["career"] or random.choice(row["careers"] or [""]))
    trainable = life.trainable(life.profession) if life.rank >= tables.CHOOSING_RANK else []
    planned = [row["skill"] for row in living.start.get("plan.training") if row["skill"]]
    if trainable and not (planned and set(planned) <= set(trainable)):
        living.put("plan.training", [period(favourite(living, trainable))])


def favourite(living: Living, skills: list[str]) -> str:
    """People keep at what they are good at, until there is little left to learn."""
    levels = [living.learner.percent(skill) for skill in skills]
    weights = [level + 5 if level < tables.CAN_TEACH else 5 for level in levels]
    return living.dice.random.choices(skills, weights)[0]


def take_any_branch(living: Living) -> None:
    life = living.life
    if life.stage == "crossroads":
        branches = life.choices["crossroads"]["branches"]
        chosen = life.plan["branch"]
        living.take_branch(chosen if chosen in branches else favourite(living, branches))


def period(skill: str) -> dict[str, object]:
    return {"id": "r1", "skill": skill, "months": YEAR}

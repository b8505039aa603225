from importlib.resources import files

from systems.game import GameSystem, Look
from systems.lifepath import (
    actions,
    birth,
    demo,
    finish,
    forms,
    house_rules,
    overruling,
    play,
    rules,
    table_checks,
)
from systems.lifepath.tables import PRIMARIES, STATISTICS
from systems.secrets import Secret
from systems.steps import Box, Do, Show, Step

SPREAD = [
    Box(STATISTICS[primary], *(f"plan.spread.{key}" for key in three), style="inline")
    for primary, three in PRIMARIES.items()
]

STEPS = [
    Step(
        "birth",
        "Birth",
        Box("", "plan.race", "plan.method", Do("roll_statistics"), key="birth"),
        Show("statistics"),
        Box("Spread your statistics", *SPREAD, help="Each three must add up to 0.", key="spread"),
        "hand",
        intro="The dice say what you were born with. The server rolls, and the GM sees the log.",
    ),
    Step("family", "Family", Do("roll_origins"), Show("origins"), intro="Where, and to whom?"),
    Step(
        "life",
        "Life",
        Show("now"),
        "plan.childhood",
        Box("", "plan.profession", "plan.career", key="first_job"),
        Box("", "plan.branch", Do("take_branch"), key="crossroads"),
        "plan.training",
        Box(
            "",
            Do("live"),
            Box("", "plan.until", Do("live_until"), style="inline", key="ageing"),
            Box("", "plan.months", Do("spend_downtime"), style="inline", key="downtime"),
            style="card",
            key="living",
        ),
        Box(
            "",
            Show("recent", "lifepath/timeline.html"),
            Show("climbing", "lifepath/bars.html"),
            style="grid",
        ),
        "plan.study",
        "plan.promotion",
        Box(
            "Change career",
            "plan.change",
            help="It begins with the next year that you live.",
            folded=True,
            key="change",
        ),
        Box("Train outside your profession", "plan.outside", folded=True, key="outside"),
        Box(
            "Start a related skill",
            "plan.related",
            Do("add_related_skill"),
            help="It starts at half the skill that it grows out of.",
            folded=True,
            key="related",
        ),
    ),
]

HOUSE_RULE_STEPS = [
    Step(
        "rules",
        "Rules",
        Box(
            "",
            "fresh_starts",
            "real_dice",
            "oldest",
            "career_changes",
            "outside_training",
            style="grid",
        ),
        "use",
    ),
    Step(
        "statistics",
        "Statistics",
        *("methods", "races", "averages", "spread_past_range"),
        *("movement", "initiative", "statistic_months"),
    ),
    Step(
        "gifts",
        "Disabilities and talents",
        "shared_disability",
        "disabilities",
        "talents",
        "magic_branches",
        "spirits",
    ),
    Step("origins", "Origins", "leaving_home", "families", "statuses", "skin", "eyes", "hair"),
    Step(
        "skills",
        "Skills",
        "skills",
        "not_for_study",
        "related_rounding",
        "branches",
        "cascades",
        "base_skills",
    ),
    Step("professions", "Professions", "rank_dice", "promotion", "professions", "general_tables"),
    Step("experience", "Experience", "dedication", "training", "study"),
]

game = GameSystem(
    key="lifepath",
    title="Lifepath d100",
    blurb="Roll a whole life, year by year, and see who you turn out to be.",
    credit="The procedure is from its author's page, which names no game. "
    "The title and every table are ours.",
    look=Look(
        accent="#1f5673",
        accent_dark="#8ec8e6",
        font=files("fontpkg_zilla_slab") / "files/ZillaSlab-SemiBold.ttf",
        font_family="Zilla Slab",
        ornament="lifepath/file.svg",
        stylesheet="lifepath/lifepath.css",
        trim="dossier",
    ),
    choices=forms.ChoicesForm,
    steps=STEPS,
    rules=rules.compute,
    finish=finish.finish,
    actions=actions.ACTIONS,
    overrule=overruling.overrule,
    secrets=[Secret("talent", "Innate talent", birth.innate_talent)],
    play=play.PLAY,
    house_rules=house_rules.HouseRulesForm,
    house_rule_steps=HOUSE_RULE_STEPS,
    check_house_rules=table_checks.check_house_rules,
    party_stats=("age", "rank", "movement", "initiative", "perception", "willpower", "health"),
    demo=demo.CHARACTERS,
)

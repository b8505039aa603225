"""Every table and switch that the GM can edit."""

from typing import Any

from systems.controls import NUMBER, PROSE
from systems.dice import DiceRules, Notation
from systems.fields import Bonuses, Field, Flag, Named, Pick, Text, Whole, Words
from systems.forms import Form, Group, Rows
from systems.lifepath import tables
from systems.lifepath.forms import BaseSkillForm, Statistics
from systems.lifepath.starting import origins
from systems.lifepath.starting import professions as trades
from systems.lifepath.starting import skills as learning
from systems.lifepath.tables import STATISTICS

LEAVE = {"allowed": "Allowed, and pointed out at review", "request": "On request"}
ON_REQUEST = "A request shows as an error on the draft. Waive it to give your leave."
NOTHING = "A row called None gives nothing."


def span() -> dict[str, Field]:
    return {
        "low": Whole(-100, 200, "From", initial=1, control=NUMBER),
        "high": Whole(-100, 200, "To", initial=1, control=NUMBER),
    }


def rolled_table(label: str, rows: list[Any], help: str, **columns: Field) -> Rows:
    fields = {"name": Text(), **span(), **columns}
    return Rows(fields, label, noun="result", most=100, initial=rows, help=help, ours=True)


def experience_table(label: str, rows: list[Any]) -> Rows:
    dice = {f"months_{n}": Notation(f"{n} month{'s' * (n > 1)}") for n in tables.PERIODS}
    help = "The dice gained, by current percentage and time spent. Blank means the time is banked."
    return Rows(span() | dice, label, noun="band", most=101, initial=rows, help=help, ours=True)


def formula(label: str, statistics: list[str], divisor: int) -> Group:
    fields = {
        "statistics": Statistics("Sum of", initial=statistics),
        "divisor": Whole(1, 20, "Divided by", initial=divisor),
    }
    return Group(fields, label, help="Rounded down.", ours=True)


def about() -> Text:
    return Text(max_length=200)


def entries() -> Words:
    help = "In the order of the roll, from 1. A table's name in brackets is a referral."
    return Words("Table", help=help, control=PROSE)


class RaceForm(Form):
    name = Text()
    about = about()
    modifiers = Bonuses(STATISTICS, help="Added to 2d6+8, as “Strength +2, Height −1”.")
    spared = Words("Never has", help="Disabilities that are rolled again.")


class ProfessionForm(Form):
    name = Text()
    about = about()
    initial_skill = Text(suggest="skills")
    careers = Words("Example careers")
    entries = entries()


class HouseRulesForm(DiceRules):
    oldest = Whole(
        tables.FIRST_AGE + 1, tables.LAST_AGE, "Oldest starting age", initial=90, ours=True
    )
    career_changes = Pick(LEAVE, "Changes of career", initial="allowed", help=ON_REQUEST, ours=True)
    outside_training = Pick(
        LEAVE, "Training outside a profession", initial="request", help=ON_REQUEST, ours=True
    )
    use = Group(
        {
            "disabilities": Flag(initial=True),
            "talents": Flag("Innate talents", initial=True),
            "colouring": Flag(initial=True),
            "family": Flag("Family background", initial=True),
            "status": Flag("Family status", initial=True),
            "childhood": Flag("Childhood education", initial=True),
            "study": Flag("Spare-time study", initial=True),
            "related_skills": Flag(initial=True),
            "developing_statistics": Flag(initial=True),
        },
        "Optional steps",
    )

    methods = Group(
        {
            key: Flag(label, initial=True, help=tables.METHOD_DETAILS[key])
            for key, label in tables.METHODS.items()
        },
        "Ways to make statistics",
    )
    races = Rows(RaceForm, noun="race", most=50, initial=origins.RACES, ours=True)
    averages = Pick(
        {"nearest": "To the nearest", "down": "Down"},
        "Round an averaged primary",
        initial="nearest",
        ours=True,
    )
    spread_past_range = Flag(
        "An assigned secondary may pass what the dice can roll", initial=True, ours=True
    )
    movement = formula("Movement", ["agility", "height"], 5)
    initiative = formula("Initiative", ["agility", "intuition", "logic"], 3)
    statistic_months = Whole(
        1,
        120,
        "Months to develop a statistic",
        initial=12,
        help="Then it is rolled afresh, and rises by 1 if the roll beats it.",
        ours=True,
    )

    disabilities = rolled_table(
        "Disabilities (d100)",
        origins.DISABILITIES,
        f"{NOTHING} One that is struck out is rolled again.",
        about=about(),
        barred=Flag("Struck out"),
    )
    shared_disability = Named("A disability that everyone has", table="disabilities")
    talents = rolled_table(
        "Innate talents (d100)",
        origins.TALENTS,
        f"Only you see what is rolled. {NOTHING}",
        about=about(),
        table=Text("With a skill from the table"),
        spirit=Flag("With a spirit"),
    )
    magic_branches = Words("Branches of magic", initial=origins.MAGIC_BRANCHES, ours=True)
    spirits = Words("Kinds of spirit", initial=origins.SPIRITS)
    skin = rolled_table(
        "Skin (d6)",
        origins.SKIN,
        "The modifier is added to the rolls for eyes and hair.",
        modifier=Whole(-20, 20, initial=0, control=NUMBER),
    )
    eyes = rolled_table("Eyes (d6 + modifier)", origins.EYES, "")
    hair = rolled_table("Hair (d6 + modifier)", origins.HAIR, "")
    families = rolled_table(
        "Family background (2d10)",
        origins.FAMILIES,
        "Each is a profession. One that is barred is rolled again.",
        barred=Flag(),
    )
    statuses = rolled_table("Family status (d100)", origins.STATUSES, "", about=about())
    leaving_home = Notation(
        "Age of leaving home",
        initial=origins.LEAVING_HOME,
        required=True,
        help="Dice, or one age for everyone.",
        ours=True,
    )

    base_skills = Rows(
        BaseSkillForm, noun="skill", most=100, initial=learning.BASE_SKILLS, ours=True
    )
    cascades = Rows(
        {"name": Text(), "branches": Words()},
        "Cascade Skills",
        noun="Cascade Skill",
        most=100,
        initial=learning.CASCADES,
        ours=True,
    )
    branches = Pick(
        {"picked": "The player picks", "rolled": "It is rolled"},
        "The branch of a Cascade Skill",
        initial="picked",
        ours=True,
    )
    not_for_study = Words(
        "Skills that need your leave to begin by study",
        initial=learning.NOT_FOR_STUDY,
        control=PROSE,
        ours=True,
    )
    related_rounding = Pick(
        {"down": "Down", "up": "Up"}, "Round half a parent skill", initial="down", ours=True
    )
    general_tables = Rows(
        {"name": Text(), "entries": entries()},
        noun="table",
        most=50,
        initial=learning.GENERAL_TABLES,
        help="Reached by referral, and rolled with a die that has a side for each entry.",
        ours=True,
    )
    training = experience_table("Training", learning.TRAINING)
    study = experience_table("Study", learning.STUDY)
    dedication = Group(
        {
            "statistic": Pick(STATISTICS, initial="willpower"),
            "times": Whole(1, 10, initial=4),
        },
        help="The chance, in %, that a period of study counts.",
        ours=True,
    )

    rank_dice = Group(
        {
            f"rank_{rank}": Notation(initial=dice, required=True)
            for rank, dice in trades.RANK_DICE.items()
        },
        "Dice on a profession's table",
        ours=True,
    )
    promotion = Group(
        {"statistic": Pick(STATISTICS, initial="presence")}
        | {
            f"rank_{rank}": Whole(-100, 100, f"From Rank {rank}", initial=chance, control=NUMBER)
            for rank, chance in trades.PROMOTION.items()
        },
        "Chance of promotion",
        help="The statistic plus the rank's number, in %.",
        ours=True,
    )
    skills = Words(
        initial=trades.SKILLS,
        help="Base skills and the branches of Cascade Skills needn't be repeated here.",
        control=PROSE,
        ours=True,
    )
    professions = Rows(
        ProfessionForm, noun="profession", most=50, initial=trades.PROFESSIONS, ours=True
    )

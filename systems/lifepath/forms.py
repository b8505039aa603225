"""The choices. The player writes `plan`, and the server turns it into everything that is rolled."""

from collections.abc import Iterable
from typing import Any

from systems.controls import CARDS, NUMBER
from systems.dice import Notation
from systems.fields import Bonuses, Flag, Named, Pick, Text, Whole, Words
from systems.forms import CharacterForm, Form, Group, Rows
from systems.lifepath import story, tables
from systems.lifepath.tables import LAST_AGE, PRIMARIES, PRIMARY_OF, STATISTICS, WIDEST_SPREAD, YEAR
from systems.numbers import signed

HIGHEST_STATISTIC = 2100
MOST_PERIODS = 6


class Statistics(Words):
    """Statistics by name, to be added together."""

    word = Pick(STATISTICS)  # type: ignore[assignment]

    def typed(self, value: Any) -> str:
        return ", ".join(STATISTICS[key] for key in value)

    def to_python(self, value: Any) -> list[str]:
        return super().to_python(value.replace("+", ",") if isinstance(value, str) else value)


def rolled(keys: Iterable[str]) -> Group:
    values = {
        key: Whole(-HIGHEST_STATISTIC, HIGHEST_STATISTIC, STATISTICS[key], initial=None)
        for key in keys
    }
    return Group(values, server=True)


class BaseSkillForm(Form):
    name = Text()
    statistics = Statistics("Sum of")


class DisabilityForm(Form):
    name = Text()
    severity = Whole(1, 100)
    about = Text(max_length=200)


class OriginsForm(Form):
    skin = Text()
    eyes = Text()
    hair = Text()
    family = Text()
    status = Text()
    means = Text("What that meant", max_length=200)
    left_home = Whole(tables.FIRST_AGE, LAST_AGE - 1, initial=None)


class LessonForm(Form):
    skill = Text()
    way = Pick({"training": "Training", "study": "Study"}, initial="training")
    months = Whole(1, YEAR, initial=YEAR)
    dedication = Whole(1, 100, "Dedication roll", initial=None)
    chance = Whole(0, 100, initial=None)
    dice = Notation()
    gain = Whole(0, 100)


class YearForm(Form):
    """A year of the life or, after approval, a stretch of downtime. No profession is childhood."""

    age = Whole(tables.FIRST_AGE, 999)
    months = Whole(1, YEAR, initial=YEAR)
    downtime = Flag()
    profession = Text()
    career = Text()
    rank = Whole(0, tables.TOP_RANK)
    lessons = Rows(LessonForm, noun="lesson", most=2 * MOST_PERIODS)
    leave = Text("With the GM's leave", max_length=400)
    promotion = Whole(1, 100, "Promotion roll", initial=None)
    chance = Whole(0, 100, initial=None)
    promoted = Flag()


class RelatedSkillForm(Form):
    name = Text()
    parent = Text()
    start = Whole(0, 100)


class CrossroadsForm(Form):
    """The Cascade Skill that the last year is waiting on."""

    name = Text()
    branches = Words()


class PeriodForm(Form):
    skill = Named()
    months = Whole(1, YEAR, initial=YEAR)


class ChangeForm(Form):
    profession = Named("New profession", table="professions")
    career = Text("New career name")
    rank = Whole(0, tables.TOP_RANK, "Ask to start at rank", help="Leave it at 0 for the usual.")


class OutsideForm(Form):
    skill = Named(help="This takes the place of your profession's training.")
    teacher = Text(help="In downtime: a character in the party with 75% in that skill.")


class NewSkillForm(Form):
    name = Text("New skill", help="Marine Biology, say.")
    parent = Named("Grows out of")


class PlanForm(Form):
    race = Named(table="races", control=CARDS, help="If you skip this, it is the first.")
    method = Pick(tables.METHODS, "How to roll", details=tables.METHOD_DETAILS, control=CARDS)
    spread = Group(
        {
            key: Whole(
                -WIDEST_SPREAD,
                WIDEST_SPREAD,
                STATISTICS[key],
                initial=0,
                help=tables.SECONDARY_HELP[key],
                faces={n: signed(n) for n in range(-WIDEST_SPREAD, WIDEST_SPREAD + 1) if n},
            )
            for key in PRIMARY_OF
        }
    )
    childhood = Named("Spend this year on")
    profession = Named(table="professions", control=CARDS)
    career = Text("Career name")
    training = Rows(PeriodForm, noun="skill to train", most=MOST_PERIODS, initial=[{"skill": ""}])
    study = Rows(
        PeriodForm,
        "Spare-time study",
        noun="skill to study",
        most=MOST_PERIODS,
        initial=[{"skill": ""}],
    )
    promotion = Flag("Try for promotion", initial=True)
    branch = Named("Which branch?", control=CARDS)
    until = Whole(tables.FIRST_AGE + 1, LAST_AGE, "Live until age", initial=30, control=NUMBER)
    months = Whole(1, YEAR, "Months to spend at once", initial=YEAR)
    change = Group(ChangeForm, "Change of career")
    outside = Group(OutsideForm, "Other training")
    related = Group(NewSkillForm, "Related skill")


class ChoicesForm(CharacterForm):
    plan = Group(PlanForm, scratch=True)
    hand = Pick(
        {"right": "Right", "left": "Left"}, "Favoured hand", help="Leave it blank for both."
    )

    race = Text(server=True)
    race_modifiers = Bonuses(STATISTICS, server=True)
    method = Pick(tables.METHODS, initial="primary", server=True)
    primaries = rolled(PRIMARIES)
    secondaries = rolled(PRIMARY_OF)
    disabilities = Rows(DisabilityForm, noun="disability", most=10, server=True)
    origins = Group(OriginsForm, server=True)
    base_skills = Rows(BaseSkillForm, noun="base skill", most=100, server=True, scratch=True)
    years = Rows(
        YearForm, noun="year", most=tables.MOST_YEARS, in_words=story.year_in_words, server=True
    )
    crossroads = Group(CrossroadsForm, server=True)
    related_skills = Rows(RelatedSkillForm, noun="related skill", most=50, server=True)

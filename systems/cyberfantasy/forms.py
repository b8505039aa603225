from systems.controls import CARDS, NUMBER
from systems.cyberfantasy import catalogue, tables
from systems.fields import Bonuses, Flag, Named, Pick, Text, Whole
from systems.forms import CharacterForm, Form, Group, Rows
from systems.skills import suggested


def bonuses() -> Bonuses:
    return Bonuses(tables.NAMES, help="Like “Armour +4, Evasion −1”.")


def notes() -> Text:
    return Text(max_length=300)


def job_bonus() -> Whole:
    return Whole(-99, 999, initial=0, control=NUMBER)


class RaceForm(Form):
    name = Text()
    size = Whole(-20, 20, initial=0, control=NUMBER)
    bonuses = bonuses()
    notes = notes()


class JobForm(Form):
    name = Text()
    health = job_bonus()
    mana = job_bonus()
    strain = job_bonus()
    notes = notes()


class CatalogueForm(Form):
    name = Text()
    kind = Pick(tables.KINDS, initial="item")
    hardpoints = Whole(0, 99, control=NUMBER)
    bonuses = bonuses()
    notes = notes()


class GearForm(CatalogueForm):
    from_catalogue = Flag("As in the catalogue", help="Untick this to type your own numbers.")


class SkillForm(Form):
    name = Text(suggest="skills")
    ranks = Whole(0, tables.MOST_RANKS, initial=1)


class ChoicesForm(CharacterForm):
    race = Named(table="races", control=CARDS, help="Size comes off your Speed and Defence.")
    job = Named(
        table="jobs", control=CARDS, help="Your starting job adds to Health, Mana and Strain."
    )
    stats = Group(
        {stat: Whole(1, tables.HIGHEST_STAT, help=help) for stat, help in tables.STATS.items()}
    )
    skills = Rows(SkillForm, noun="skill")
    gear = Rows(GearForm, noun="piece of gear", catalogue="catalogue")


def stat_limit(label: str, initial: int) -> Whole:
    return Whole(1, tables.HIGHEST_STAT, label, initial=initial, ours=True)


class HouseRulesForm(Form):
    stat_points = Whole(
        0, 1000, initial=40, help="What the nine stats add up to.", control=NUMBER, ours=True
    )
    skill_points = Whole(0, 1000, initial=15, help="One buys a rank.", control=NUMBER, ours=True)
    lowest_stat = stat_limit("Lowest stat", 1)
    highest_stat = stat_limit("Highest stat at creation", 12)
    highest_advanced_stat = stat_limit("Highest stat in advancement", 20)
    health_stat = Pick(
        tables.STAT_NAMES,
        "Health starts from",
        initial="brawn",
        help="The job's bonus is added to this stat.",
        ours=True,
    )
    same_names_stack = Flag(
        "Sources of one name stack",
        help="Otherwise only their highest bonus to each stat counts.",
        ours=True,
    )
    ram_needs_neuracore = Flag(
        "Bonuses to R.A.M. need a NeuraCore",
        help="Otherwise a race or gear can give R.A.M. by itself.",
        ours=True,
    )
    skills = suggested(tables.AUTHORS_SKILLS, tables.OUR_SKILLS)
    races = Rows(
        RaceForm,
        noun="race",
        initial=catalogue.RACES,
        help="The three names are the author's. Their Sizes and notes are ours.",
        ours=True,
    )
    jobs = Rows(
        JobForm,
        noun="job",
        initial=catalogue.JOBS,
        help="Zerk and Bouncer are the author's names. The rest, and every bonus, are ours.",
        ours=True,
    )
    catalogue = Rows(
        CatalogueForm,
        "Gear catalogue",
        noun="piece of gear",
        initial=catalogue.GEAR,
        help="The numbers of Medium Combat Armour and the Combat Barricade are the author's. "
        "The others are ours.",
        ours=True,
    )

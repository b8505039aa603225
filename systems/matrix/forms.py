from systems.controls import CARDS, NUMBER, PIPS
from systems.fields import Flag, Pick, Prose, Text, Whole, Words
from systems.forms import CharacterForm, Form, Group, Rows
from systems.matrix import tables
from systems.numbers import show
from systems.skills import suggested


def optional_number(label: str, help: str = "") -> Whole:
    return Whole(1, tables.LARGEST_NUMBER, label, initial=None, control=NUMBER, help=help)


class SkillForm(Form):
    name = Text(suggest="skills")
    level = Whole(1, tables.HIGHEST_LEVEL)


class AbilityForm(Form):
    name = Pick(
        {name: name for name in tables.ABILITIES},
        "Ability",
        details={
            name: f"{show(ability.prices[1])} a level. {ability.help}"
            for name, ability in tables.ABILITIES.items()
        },
    )
    attribute = Pick(tables.ATTRIBUTE_NAMES)
    level = Whole(1, tables.HIGHEST_LEVEL)


class PersonaForm(Form):
    sex = Pick(tables.SEXES, "Persona's sex", help="It needn't match the body's.")
    age = optional_number("Persona's age")
    height_cm = optional_number("Persona's height in cm")
    weight_kg = optional_number("Persona's weight in kg")
    looks = Prose("Persona's looks", help="The face, the coat, the dark glasses.")


class ChoicesForm(CharacterForm):
    player = Text("Player's name", help="Yours, for the sheet.")
    origin = Pick(
        tables.ORIGINS,
        details={
            "freemind": "Grown in a pod, and pulled out. You can go back into the Matrix as a "
            "Persona, upload skills and bend its rules.",
            "freeborn": "Born in the real world, with no jack in your head. You have one body, "
            "and only the skills that you learnt the hard way.",
        },
        initial="freemind",
        control=CARDS,
    )
    patron_suit = Pick(tables.SUITS, help="The suit in the deck that is yours.", control=CARDS)
    attributes = Group(
        {
            attribute: Whole(1, 6, initial=tables.STARTING_SCORE, help=help, control=PIPS)
            for attribute, help in tables.ATTRIBUTES.items()
        }
    )
    skills = Rows(SkillForm, noun="skill")
    hacking = Rows(AbilityForm, "Hacking Abilities", noun="ability")
    sex = Pick(tables.SEXES, initial="male", help="It changes only the range of weights.")
    age = optional_number("Age", "Most are 18 to 25.")
    age_freed = optional_number("Age when freed", "Few are freed at 20 or older.")
    height_cm = optional_number("Height in cm")
    weight_kg = optional_number("Weight in kg")
    eyes = Text()
    hair = Text(help="Freeminds tend to crop it around the jack.")
    complexion = Text()
    build = Text(help="Nobody eats well in the real world.")
    persona = Group(PersonaForm)


class HouseRulesForm(Form):
    attribute_points = Whole(0, 100, initial=4, help="To raise attributes above 3. Usually 4.")
    skill_points = Whole(0, 1000, initial=20, help="Usually 20.")
    skill_price = Whole(
        1, 10, "Price of a skill level", help="The same at creation and in play.", ours=True
    )
    highest_starting_skill = Whole(
        1, tables.HIGHEST_LEVEL, "Highest skill level at creation", initial=6, ours=True
    )
    highest_skill = Whole(
        1, tables.HIGHEST_LEVEL, "Highest skill level in play", initial=10, ours=True
    )
    skills = suggested(tables.AUTHORS_SKILLS, tables.OUR_SKILLS)
    barred_from_flash = Words(
        "Skills barred from Flash Memory",
        help="These can't be uploaded. Put commas between them.",
        ours=True,
    )
    flash_room_a_level = Whole(
        0,
        10,
        "Room from Increased Flash Memory",
        initial=1,
        help="Levels of room that each level of the ability adds.",
        ours=True,
    )
    levels_a_flash_skill = Whole(
        1,
        10,
        "Levels of Increased Flash Memory for one more skill",
        initial=2,
        ours=True,
    )
    attribute_bonus_a_level = Whole(
        0,
        10,
        "Bonus from Increased Attribute",
        initial=1,
        help="What each level adds to the Persona's attribute.",
        ours=True,
    )
    ability_limit_lifts = Flag(
        "Abilities can pass 2 points in play",
        initial=True,
        help="Without this, nobody ever reaches the fourth Circle.",
        ours=True,
    )
    red_rounds = Pick(
        {"up": "Up", "down": "Down"},
        "The Red band rounds",
        details={"up": "Size 3 gives 5 boxes.", "down": "Size 3 gives 4 boxes."},
        initial="up",
        control=CARDS,
        ours=True,
    )
    band_penalty = Pick(
        {"marked": "At its first mark", "filled": "Once it is full"},
        "A damage band adds 1 to Targets",
        initial="marked",
        control=CARDS,
        ours=True,
    )
    persona_sway = Whole(
        0,
        50,
        "Persona's height and weight",
        initial=20,
        help="How far from the body's medians they can be, in per cent.",
        ours=True,
    )
    other_weighs_as = Pick(
        {"male": "Unscaled, as for male", "female": "9/10, as for female"},
        "Weight when sex is “Other”",
        initial="male",
        control=CARDS,
        ours=True,
    )

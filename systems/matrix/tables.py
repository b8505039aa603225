"""The game's names and numbers. The lines of help are ours."""

from fractions import Fraction
from typing import NamedTuple

from systems.numbers import HALF, Number

ORIGINS = {"freemind": "Freemind", "freeborn": "Freeborn"}
SEXES = {"male": "Male", "female": "Female", "other": "Other"}
SUITS = {"hearts": "Hearts", "diamonds": "Diamonds", "clubs": "Clubs", "spades": "Spades"}

ATTRIBUTES = {
    "charisma": "How readily people listen to you, and follow.",
    "size": "Bulk and toughness. Sets your damage bands, height and weight.",
    "willpower": "Grit. Gives a Freemind hacking points, and room in Flash Memory.",
    "memory": "What you know and can recall. Sets how much Flash Memory holds.",
    "intuition": "Noticing what is out of place. Half of your Speed.",
    "dexterity": "Quick, sure hands and feet. Half of your Speed.",
}
ATTRIBUTE_NAMES = {attribute: attribute.capitalize() for attribute in ATTRIBUTES}
# Every attribute starts at 3, and lowering one gives its points back.
STARTING_SCORE = 3
ATTRIBUTE_PRICE = {1: -2, 2: -1, 3: 0, 4: 1, 5: 2, 6: 3}

# The highest level of a skill or an ability that any house rule can allow.
HIGHEST_LEVEL = 20
# The most that can be typed for an age, a height or a weight.
LARGEST_NUMBER = 999


class Band(NamedTuple):
    size_times: Number
    meaning: str


BANDS = {
    "green": Band(3, "Scrapes"),
    "yellow": Band(2, "Hurt"),
    "red": Band(1 + HALF, "Badly hurt"),
    "black": Band(1, "Near death"),
}
PERSONA_BAND_BONUS = 2


class Measure(NamedTuple):
    """Height or weight. The median is Size times `per_size`, plus `base`."""

    name: str
    unit: str
    per_size: int
    base: int


HEIGHT = Measure("height", "cm", per_size=14, base=120)
WEIGHT = Measure("weight", "kg", per_size=15, base=20)
MEASURES = {"height_cm": HEIGHT, "weight_kg": WEIGHT}
FEMALE_WEIGHT = Fraction(9, 10)
BODY_SWAY_PERCENT = 10

UPLOAD_SECONDS_A_LEVEL = 5
REACTION_FOR_SECOND_CARD = 4

CIRCLE_PRICE: dict[int, Number] = {1: HALF, 2: 1, 3: 2, 4: 4}
MOST_POINTS_IN_A_NEW_ABILITY = 2
CIRCLES = {
    1: {
        "Aiming": "Take a breath, and line the shot up better.",
        "Attribute Boost": "Push past your limits for one short burst.",
        "Enhanced Senses": "See, hear and smell what the code would rather hide.",
        "Freefall": "Step off the roof and walk away from the landing.",
        "Increased Flash Memory": "Make room for more uploaded skills.",
        "Increased Reaction": "Move first. At level 4 you draw two initiative cards.",
        "Increased Stamina": "Keep running long after anyone else would drop.",
        "Leap": "Cross the street without coming down to it.",
        "Quick Draw": "The weapon is in your hand before they see you reach.",
        "Quick Strike": "Land your blow ahead of theirs.",
        "Rapid Fire/Strike": "Fit more shots or blows into one moment.",
        "Resist Pain": "Remember that the wound isn't real, and fight on.",
        "Steady Hand": "Hold your aim through recoil and a rough ride.",
    },
    2: {
        "Ambidexterity": "Fight equally well with either hand, or both.",
        "Armour": "Harden your Persona against whatever hits it.",
        "Bullseye": "Put the shot exactly where you meant to.",
        "Blind Fighting": "Fight on through darkness, smoke or a blindfold.",
        "Increased Attribute": "Raise one of your Persona's attributes, even past 6.",
        "Missile Parry": "Knock aside what is thrown or shot at you.",
        "Nerve Strike": "Drop an enemy with one well-placed touch.",
    },
    3: {
        "Increased Damage": "Hit far harder than muscle could.",
        "Limited Levitation": "Hang in the air a little longer than gravity allows.",
        "Dodge": "Be somewhere else when the bullet arrives.",
        "Regeneration": "Rewrite your wounds until they close.",
        "Tracelessness": "Come and go, and leave nothing to follow.",
    },
    4: {
        "Flight": "Leave the ground, and stay off it.",
        "Telepathy": "Reach another mind without a phone line.",
        "Telekinesis": "Move things by deciding that they have moved.",
        "Phasing": "Walk through the wall, since there is no wall.",
        "Mask": "Pass for someone you are not.",
    },
}
LEVEL_LIMITS = {"Aiming": 4}
INCREASED_ATTRIBUTE = "Increased Attribute"


class Ability(NamedTuple):
    circle: int
    help: str
    highest: int
    # In total, by level.
    prices: dict[int, Number]


def _ability(name: str, circle: int) -> Ability:
    totals = {level: level * CIRCLE_PRICE[circle] for level in range(1, HIGHEST_LEVEL + 1)}
    # Whole prices are kept as ints, which add up much faster than Fractions.
    prices = {level: total if total % 1 else int(total) for level, total in totals.items()}
    return Ability(circle, CIRCLES[circle][name], LEVEL_LIMITS.get(name, HIGHEST_LEVEL), prices)


ABILITIES = {name: _ability(name, circle) for circle, names in CIRCLES.items() for name in names}

AUTHORS_SKILLS = [
    "Armourer", "Athletics", "Axe", "Battlesuit", "Bike", "Blade", "Bow", "Camouflage", "Gunnery",
    "Hovercraft", "Lockpick", "Rotorcraft",
]  # fmt: skip
OUR_SKILLS = [
    "Acrobatics", "Car", "Deception", "Demolitions", "Electronics", "Interrogation", "Leadership",
    "Machine Lore", "Martial Arts", "Mechanics", "Medicine", "Navigation", "Operator",
    "Persuasion", "Pistol", "Programming", "Rifle", "Scavenging", "Stealth", "Streetwise",
    "Survival", "Throwing", "Welding",
]  # fmt: skip

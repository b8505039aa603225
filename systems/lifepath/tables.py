"""The game's own names and numbers. The tables that it leaves to us are in starting/."""

import re
from functools import lru_cache

PRIMARIES = {
    "strength": ("height", "build", "might"),
    "coordination": ("right_hand", "left_hand", "agility"),
    "constitution": ("essence", "stamina", "health"),
    "perception": ("sight", "hearing", "intuition"),
    "intellect": ("willpower", "logic", "memory"),
    "charisma": ("beauty", "voice", "presence"),
}
PRIMARY_OF = {secondary: primary for primary, three in PRIMARIES.items() for secondary in three}
STATISTICS = {key: key.replace("_", " ").title() for key in (*PRIMARIES, *PRIMARY_OF)}
SECONDARY_HELP = {
    "height": "10 is four feet, and 20 is seven.",
    "build": "Bulk, be it muscle or fat.",
    "might": "What you can lift and shove.",
    "right_hand": "Fine work with the right.",
    "left_hand": "Fine work with the left.",
    "agility": "Quick feet and reflexes.",
    "essence": "The spirit, as magic sees it.",
    "stamina": "How long you can keep going.",
    "health": "Shaking off wounds and illness.",
    "sight": "Sharp eyes, near and far.",
    "hearing": "Sharp ears.",
    "intuition": "Hunches, ideas and empathy.",
    "willpower": "Nerve, and sticking at things.",
    "logic": "Thinking straight, and fast.",
    "memory": "What goes in, and stays.",
    "beauty": "Looks.",
    "voice": "How you sound, and how far.",
    "presence": "Charm, bearing and command.",
}
METHODS = {
    "primary": "Six rolls",
    "assigned": "Six rolls, then spread them",
    "secondary": "Eighteen rolls",
}
METHOD_DETAILS = {
    "primary": "Roll the primaries. Each secondary equals its primary.",
    "assigned": "Roll the primaries, then shift points among each one's three secondaries.",
    "secondary": "Roll every secondary. Each primary is the average of its three.",
}

STATISTIC_DICE = "2d6"
HUMAN_MODIFIER = 8
WIDEST_SPREAD = 4

FIRST_AGE = 15
LAST_AGE = 100
YEAR = 12
# Years and stretches of downtime together.
MOST_YEARS = 1000

QUALIFIED = 40
CAN_TEACH = 75
MASTERED = 100

CHOOSING_RANK = 5
TOP_RANK = 8
BRILLIANT_PROMOTION = range(1, 6)
DISASTROUS_PROMOTION = range(96, 101)

# The rows of the Experience Table.
PERIODS = (1, 3, 6, 9, 12)


@lru_cache(maxsize=4096)
def stat_key(subject: str) -> str:
    """The key on the sheet of something that can be learnt: a statistic, or a skill."""
    key = slug(subject)
    return key if key in STATISTICS else f"skill:{key}"


def slug(name: str) -> str:
    return re.sub(r"\W+", "_", name.casefold())

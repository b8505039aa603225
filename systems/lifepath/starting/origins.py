"""Races, disabilities, talents, colouring and family."""

from typing import Any

from systems.forms import Values


def ranged(first: int, *entries: tuple[Any, ...]) -> list[Values]:
    """Rows from (highest roll, name, any other fields), each beginning where the last ended."""
    rows = []
    for high, name, *rest in entries:
        rows.append({"low": first, "high": high, "name": name, **(rest[0] if rest else {})})
        first = high + 1
    return rows


RACES = [
    {"name": "Human", "about": "The measure of all the others."},
    {
        "name": "Dwarf",
        "about": "Short, broad and hard to wear down.",
        "modifiers": {"constitution": 2, "charisma": -2, "height": -4, "build": 2, "might": 2},
        "spared": ["Claustrophobia"],
    },
    {
        "name": "Elf",
        "about": "Slight, quick and keen of eye.",
        "modifiers": {"coordination": 1, "perception": 2, "strength": -2, "constitution": -1},
        "spared": ["Acrophobia"],
    },
    {
        "name": "Halfling",
        "about": "Small, deft and easy to like.",
        "modifiers": {"strength": -4, "coordination": 3, "charisma": 1, "height": -2},
    },
]

DISABILITIES = ranged(
    1,
    (70, "None"),
    (73, "Acrophobia", {"about": "A dread of heights."}),
    (76, "Claustrophobia", {"about": "A dread of tight spaces."}),
    (78, "Xenophobia", {"about": "A dread of strangers and their ways."}),
    (81, "Allergy", {"about": "Something common makes you ill. Agree what with the GM."}),
    (84, "Short sight", {"about": "Far things blur."}),
    (86, "Colour blindness", {"about": "Some colours look alike."}),
    (88, "Hard of hearing", {"about": "Quiet sounds pass you by."}),
    (91, "Stammer", {"about": "Words stick when it matters."}),
    (93, "Asthma", {"about": "Dust and hard running take your breath."}),
    (95, "Bad leg", {"about": "It gives way on long or rough going."}),
    (98, "Motion sickness", {"about": "Boats, coaches and worse."}),
    (100, "Insomnia", {"about": "Sleep won't come in a strange bed."}),
)

TALENTS = ranged(
    1,
    (79, "None"),
    (83, "Handyman", {"about": "Broken machines sometimes start at a thump."}),
    (87, "Artistic", {"about": "Could make art that is truly new."}),
    (91, "Musical", {"about": "Could be a great player or composer."}),
    (93, "Natural Tactician", {"about": "Sees the moment on which a battle turns."}),
    (96, "Animal Empathy", {"about": "Animals understand, learn fast and stay loyal."}),
    (98, "Natural Psionic", {"about": "A power stirs under stress.", "table": "Psionic"}),
    (100, "Natural Magician", {"about": "An unseen spirit keeps watch.", "spirit": True}),
)
MAGIC_BRANCHES = ["Air", "Earth", "Fire", "Water", "Life", "Shadow"]
SPIRITS = ["Faerie", "Guardian"]

SKIN = ranged(
    1,
    (1, "Pale", {"modifier": -2}),
    (2, "Fair", {"modifier": -1}),
    (3, "Olive", {"modifier": 0}),
    (4, "Golden", {"modifier": 1}),
    (5, "Brown", {"modifier": 2}),
    (6, "Dark brown", {"modifier": 3}),
)
EYES = ranged(
    -1, (0, "Grey"), (2, "Blue"), (3, "Green"), (4, "Hazel"), (6, "Brown"), (9, "Dark brown")
)
HAIR = ranged(
    -1, (0, "Red"), (1, "Blond"), (2, "Auburn"), (4, "Brown"), (5, "Dark brown"), (9, "Black")
)

FAMILIES = ranged(
    2,
    (2, "Psionic"),
    (3, "Magician"),
    (4, "Religious"),
    (5, "Academic"),
    (6, "Medical"),
    (7, "Technical"),
    (9, "Commerce"),
    (11, "Craft"),
    (13, "Security"),
    (14, "Transport"),
    (16, "Wilderness"),
    (17, "Entertainer"),
    (19, "Underworld"),
    (20, "Mystic"),
)
STATUSES = ranged(
    1,
    (5, "Destitute", {"about": "Nothing to inherit, and parents worn out early."}),
    (25, "Poor", {"about": "Every coin was counted, and doctors came late."}),
    (60, "Modest", {"about": "Enough, in a good year."}),
    (85, "Comfortable", {"about": "A sound roof, good health and something put by."}),
    (97, "Wealthy", {"about": "Money opens most doors, and buys the best care."}),
    (100, "Powerful", {"about": "People know the name."}),
)
LEAVING_HOME = "1d4+15"

"""The game's numbers. The Facets are in facets.py, and Geometries and hexagrams in omens.py."""

from typing import Literal, NamedTuple

# The oldest age at each Scale below an adult's 0. The last one is a house rule.
SCALE_UP_TO_AGE = {0: -4, 7: -3, 14: -2}
YOUTH_SCALE = -1

USUAL_BOON = 13
HIGHEST_BASE_BOON = 26
HIGHEST_HANDICAP = 40
MOST_SCALE_BOUGHT = 40
# Ours, and far above real use: Values grow so fast that an adjustment needs a ceiling.
HIGHEST_BOON = 999
HIGHEST_VALUE = 9_999_999


class CharacterType(NamedTuple):
    name: str
    most_handicaps: int
    usual_handicaps: int
    # Sets the Sway gained and the Chi stored.
    tier: Literal["grunt", "mercari", "solo"]
    handicaps_pass_facet: bool


TYPES = {
    "grunt": CharacterType("Grunt", 4, 1, "grunt", False),
    "goblin": CharacterType("Goblin", 5, 2, "grunt", True),
    "mercari": CharacterType("Mercari", 8, 3, "mercari", False),
    "demon": CharacterType("Demon", 8, 4, "mercari", True),
    "solo": CharacterType("Solo", 13, 6, "solo", False),
    "demonlord": CharacterType("Demon Lord", 13, 7, "solo", True),
    "increated": CharacterType("Increated", 14, 1, "solo", True),
}


class AnnexKind(NamedTuple):
    name: str
    price: int


ANNEX_KINDS = {
    "skill": AnnexKind("Skill", 2),
    "talent": AnnexKind("Talent", 5),
    "power": AnnexKind("Power", 7),
    "super_skill": AnnexKind("Super-Skill", 12),
}
FEWEST_SLOTS_FROM_ANNEX = 2
# The Boon of Key or Yonder from which a Sensor's or Traveller's free Annex can be of each kind.
FREE_ANNEX_FROM_BOON = {"skill": 1, "talent": 12, "power": 22}

LETTERS = {
    1: "a i j q y", 2: "b c k r bh", 3: "g l gh sh", 4: "d m t", 5: "e n", 6: "s u v w x",
    7: "o z", 8: "f h p ch ph", 9: "th ts tz",
}  # fmt: skip
HIGHEST_GEOMETRY = 13

WOUNDS = ("distract", "flesh", "maim", "cripple", "mortal", "carnage")

POOLS = ("chi", "yang", "yin")

LITE_MOST_HANDICAPS = 13
LITE_WOUND_SLOTS = 3
# By the number of picks stacked on one Proficiency.
LITE_BOON = {1: 2, 2: 5, 3: 8, 4: 12, 5: 16, 6: 21, 7: 26, 8: 32}
LITE_DICE = {1: "1d6", 2: "1d10", 3: "2d6", 4: "2d6", 5: "2d6", 6: "2d8", 7: "2d8", 8: "2d10"}

DICE_BY_BOON = {
    1: "1d2-1", 2: "2d2-2", 3: "1d2", 4: "3d2-3", 5: "2d2-1", 6: "3d2-2",
    7: "1d2+1", 8: "4d2-3", 9: "2d2", 10: "1d2+2", 11: "3d2-1", 12: "6d2-5",
    13: "2d2+1", 14: "1d2+3", 15: "7d2-6", 16: "2d2+2", 17: "4d2-1", 18: "3d3-1",
    19: "1d2+4", 20: "3d2+1", 21: "6d2-3", 22: "1d3+4", 23: "2d2+3", 24: "1d2+5",
    25: "3d2+2", 26: "2d3+3", 27: "2d2+4", 28: "6d2-2", 29: "1d4+5", 30: "3d2+3",
    31: "3d4", 32: "4d2+2", 33: "6d2-1", 34: "2d2+5", 35: "3d4+1", 36: "7d2-2",
    37: "3d2+4", 38: "4d2+3", 39: "4d3+1", 40: "6d2",
}  # fmt: skip

# By Facet.
OUR_PROFICIENCIES = {
    "awe": ("Making an entrance", "Singing"),
    "burden": ("Haggling", "Heavy lifting"),
    "craft": ("Mending things", "Cookery"),
    "dominion": ("Giving orders", "Organising"),
    "enigma": ("Riddles", "Hiding"),
    "fury": ("Swimming", "Shouting down"),
    "gossamer": ("Dodging", "Dancing"),
    "heresy": ("Tall tales", "Forgery"),
    "inertia": ("Patience", "Timekeeping"),
    "jeer": ("Impressions", "Sleight of hand"),
    "key": ("Spotting clues", "Picking locks"),
    "liberty": ("Flirting", "Slipping bonds"),
    "miasma": ("Poisons", "Sabotage"),
    "nature": ("Animals", "Foraging"),
    "orthodox": ("Research", "Etiquette"),
    "phoenix": ("First aid", "Lighting fires"),
    "quiet": ("Sneaking", "Woodcraft"),
    "rook": ("Keeping watch", "Blocking"),
    "sin": ("Carousing", "Picking pockets"),
    "trial": ("Brawling", "Debating"),
    "virtue": ("Comforting", "Resisting temptation"),
    "wyrd": ("Reading cards", "Law"),
    "yonder": ("Running", "Map reading"),
    "zeal": ("Preaching", "Endurance"),
}

"""What each Facet stands for. The names are the author's, and the summaries ours."""

from typing import NamedTuple


class Facet(NamedTuple):
    name: str
    incarna: str
    handicap: str
    personality: str
    earns_for: str
    core: str
    gift: str
    # What a character with this Core has to name.
    chosen: str = ""


# fmt: off
_FACETS = [
    Facet("Awe", "Spirit (Ka)", "Fear",
          "Idol", "admiration, attention, answering",
          "Enhancer", "Adds one chosen Nimbed to any Annex, for its Facet's Reduced Boon in Chi",
          "Nimbed"),
    Facet("Burden", "Earth", "Vulnerable",
          "Reaper", "material gain, accepting, wanting more",
          "Wielder", "+1 success level with one chosen Descendant", "Descendant"),
    Facet("Craft", "Toil", "Impoverished",
          "Smith", "making things, using or giving them",
          "Crafter", "Adds Reduced Craft to Skill rolls and crafting cards"),
    Facet("Dominion", "Group", "Madness",
          "Leader", "being obeyed, suggesting, asking, solo success",
          "Dominator", "Earns Chi for using authority"),
    Facet("Enigma", "Riddle", "Vague",
          "Sphinx", "confusing people, posing questions",
          "Significator", "Pays to play any card as one chosen Wyrd Tarot card",
          "Wyrd Tarot card"),
    Facet("Fury", "Water", "Lament",
          "Beast", "bluntness, honesty, haste",
          "Aggressor", "Earns Chi for temper and arguments"),
    Facet("Gossamer", "Air", "Malformed",
          "Hero", "losing, dissent, obeying",
          "Poser", "Earns Chi for a catchphrase or pose", "catchphrase or pose"),
    Facet("Heresy", "Fiction", "Taboo",
          "Deviant", "lies, cheating, nonconformity",
          "Pretender", "Has a second Personality, and changes it for Reduced Heresy in Chi"),
    Facet("Inertia", "Time", "Duty",
          "Sloth", "free success, delegating, resting",
          "Worker", "Succeeds for 1 Chi when unhurried and out of combat"),
    Facet("Jeer", "Illusion", "Exposed",
          "Mimic", "copying, passing as the original",
          "Joker", "Earns Chi and +1 success level when someone nearby laughs"),
    Facet("Key", "Inspiration", "Confined",
          "Sleuth", "questions, clue-hunting, breaching defences",
          "Sensor", "Has a free Annex for a sense"),
    Facet("Liberty", "Dream", "Devotion",
          "Rake", "style, seduction, arrogance, rudeness",
          "Prevailer", "Skips a triggered Handicap, for half its usual reward"),
    Facet("Miasma", "Poison/Potion", "Stagnation",
          "Vandal", "causing or seeing harm and mockery",
          "Barber", "Swaps wounds: 1 Chi each with the willing, 7 with anyone else"),
    Facet("Nature", "Flesh", "Scarred",
          "Shaman", "listening, offering help, storytelling",
          "Master", "+1 success level in one environment", "environment"),
    Facet("Orthodox", "Data / Truth", "Paranoia",
          "Mundane", "conforming, agreeing, obeying",
          "Philosopher", "Has one extra I-Ching"),
    Facet("Phoenix", "Fire (Plasma)", "Fatigued",
          "Healer", "advice, healing, candour",
          "Doctor", "+1 success level with one Incarna", "Incarna"),
    Facet("Quiet", "Wood", "Dependence",
          "Hermit", "silent, selfish or lone action",
          "Greeter", "Earns Chi for addressing strangers"),
    Facet("Rook", "Defence", "Offensive",
          "Guard", "protecting, being relied on, asking",
          "Evader", "Immune to one type of attack, or one wound level under Carnage",
          "attack type or wound level"),
    Facet("Sin", "Vice", "Persecuted",
          "Fiend", "yielding to temptation, dissent, sarcasm, rule-bending",
          "Consumer", "Earns Chi for consuming one chosen thing", "thing to consume"),
    Facet("Trial", "Metal", "Defensive",
          "Gladiator", "competing, arguing, fighting",
          "Attacker", "+2 success levels with a signature move", "signature move"),
    Facet("Virtue", "Energy", "Apathy",
          "Saint", "compassion, helping, resisting temptation",
          "Preacher", "Earns Chi for voicing or living their beliefs"),
    Facet("Wyrd", "Fate / Sway", "Doomed",
          "Judge", "asking, impartiality, being consulted",
          "Cheater", "Halves one chosen cost or difficulty", "cost or difficulty"),
    Facet("Yonder", "Space (Location)", "Loss-Of-Sense",
          "Scout", "discovery, new places, reporting",
          "Traveller", "Has a free Annex for travel"),
    Facet("Zeal", "Faith", "Doubt",
          "Fanatic", "pursuing or discussing the obsession",
          "Meddler", "Has one extra Twist, renewed each Scene"),
]
# fmt: on
FACETS = {facet.name.lower(): facet for facet in _FACETS}

# Yang first, in the order of the hexagrams' lines.
_PAIRS = [
    ("awe", "jeer"), ("craft", "nature"), ("dominion", "yonder"), ("fury", "quiet"),
    ("gossamer", "burden"), ("heresy", "orthodox"), ("key", "enigma"), ("liberty", "wyrd"),
    ("phoenix", "miasma"), ("sin", "virtue"), ("trial", "rook"), ("zeal", "inertia"),
]  # fmt: skip
PAIRS = {f"{yang}_{yin}": (yang, yin) for yang, yin in _PAIRS}
YANG = tuple(yang for yang, _ in _PAIRS)
YIN = tuple(yin for _, yin in _PAIRS)

# The Cores that change how a character is built.
PRETENDER, PHILOSOPHER, SENSOR, TRAVELLER = "heresy", "orthodox", "key", "yonder"

"""The thirteen Geometries and the sixty-four hexagrams, and the Sway that each earns."""

from typing import NamedTuple


class Geometry(NamedTuple):
    name: str
    chi_for: str
    yang_for_being: str
    yin_for_being: str


class Hexagram(NamedTuple):
    name: str
    # Its solid lines, from the bottom, add 1, 2, 4, 8, 16 and 32.
    code: int
    gains: str
    earned_for: str


# fmt: off
GEOMETRIES = {
    1: Geometry("Circle", "commanding; solo success",
                "ambitious, dominant, ruthless", "stubborn, tyrannical"),
    2: Geometry("Half-Moon", "obeying; lying",
                "articulate, deceitful", "intuitive, depressive, over-sensitive"),
    3: Geometry("Triangle", "pride; planning",
                "energetic, gossipy", "independent, a listener"),
    4: Geometry("Square", "manipulation; practical help",
                "rebellious, touchy", "steady, sympathetic"),
    5: Geometry("Pentagon", "giving Chi away (2 back per 1); sensuality",
                "generous, self-assured, impulsive", "pompous, pretentious"),
    6: Geometry("Hexagon", "dealing out reward and punishment; vanity",
                "obstinate, petty, insular", "trustworthy, humane, discriminating"),
    7: Geometry("Septagon", "theories; guesses; a change of mind",
                "diplomatic, refined, fickle", "philosophical, introverted, apathetic"),
    8: Geometry("Octagon", "others' bad luck or failure; willpower",
                "probing, passionate, jealous", "suspicious, cold"),
    9: Geometry("Nonagon", "enthusiasm; honesty; bluntness",
                "courageous, quarrelsome", "arrogant"),
    10: Geometry("Decagon / Pentagram", "counselling inaction; hindering",
                 "responsible, pedagogic, oppressive", "economical, inhibited, mean"),
    11: Geometry("Undecagon", "helping; vagueness",
                 "mystical, two-faced", "altruistic, just, independent"),
    12: Geometry("Dodecagon / Hexagram", "a nearby Chi gain; self-sacrifice",
                 "intuitive, unreliable, unforgiving", "content, lazy"),
    13: Geometry("Triskaidecagon", "guessing; intuition",
                 "philosophical, passionate", "insecure, pedantic, two-faced"),
}
# fmt: on

HEXAGRAMS = {
    1: Hexagram("Heaven", 63, "Yang", "retrying a failure"),
    2: Hexagram("Reception", 0, "Yin", "acting on another's behalf"),
    3: Hexagram("Initial Adversity", 17, "Yin", "taking help, gaining allies"),
    4: Hexagram("Innocence", 34, "Yin", "asking questions"),
    5: Hexagram("Waiting", 23, "Yang", "passing up a combat action"),
    6: Hexagram("Conflict", 58, "Yang", "joining a fight or argument"),
    7: Hexagram("Army", 2, "Yin", "being obeyed"),
    8: Hexagram("Union", 16, "Yin", "cooperation"),
    9: Hexagram("Taming Power", 55, "Yin", "cooperation"),
    10: Hexagram("Stepping", 59, "Yang", "respect given or received"),
    11: Hexagram("Tranquillity", 7, "Chi", "a nearby Chi gain"),
    12: Hexagram("Stagnation", 56, "Yin or Yang", "a nearby gain of the opposite kind"),
    13: Hexagram("Fellowship", 61, "Yang", "assigning tasks"),
    14: Hexagram("Possessing Plenty", 47, "Yang", "good deeds"),
    15: Hexagram("Humility", 4, "Yin", "opposing evil"),
    16: Hexagram("Enthusiasm", 8, "Yin", "enthusiasm"),
    17: Hexagram("Following", 25, "Chi", "following a leader or advice"),
    18: Hexagram("Working Through", 38, "Chi", "repairing, healing"),
    19: Hexagram("Advance", 3, "Yin", "advising, teaching"),
    20: Hexagram("Contemplation", 48, "Yang", "learning, planning"),
    21: Hexagram("Biting Through", 41, "Chi", "success, clearing obstacles"),
    22: Hexagram("Adornment", 37, "Chi", "elegance, artistry"),
    23: Hexagram("Splitting Asunder", 32, "Yin", "surviving attacks"),
    24: Hexagram("Returning", 1, "Yin", "new beginnings"),
    25: Hexagram("Pestilence", 57, "Yang", "avoiding wrongdoers or disease"),
    26: Hexagram("Taming Force", 39, "Yang", "unthinking action"),
    27: Hexagram("Nourishment", 33, "Yin", "plain speech, sharing"),
    28: Hexagram("Exceeding Greatness", 30, "Yang", "confident or solo action"),
    29: Hexagram("The Deep", 18, "Yin", "danger, being in command"),
    30: Hexagram("Fire", 45, "Yang", "creativity, charm"),
    31: Hexagram("Courtship", 28, "Chi", "observing people, integrity"),
    32: Hexagram("Persistence", 14, "Chi", "another attempt"),
    33: Hexagram("Withdrawal", 60, "Yang", "retreating, leaving company"),
    34: Hexagram("Great Power", 15, "Yang", "using authority"),
    35: Hexagram("Prospering", 40, "Yin", "new achievements or acquisitions"),
    36: Hexagram("Shuttering The Lamp", 5, "Yin", "optimism, cunning"),
    37: Hexagram("Family", 53, "Yang", "cooperation"),
    38: Hexagram("Opposition", 43, "Yang", "nearby arguments or fights"),
    39: Hexagram("Obstacles", 20, "Yin", "seeking advice, hitting obstacles"),
    40: Hexagram("Burst Asunder", 10, "Yin", "solo action, passing obstacles"),
    41: Hexagram("Reduction", 35, "Chi", "someone else spending Chi"),
    42: Hexagram("Increase", 49, "Chi", "a nearby Chi gain"),
    43: Hexagram("Displacing", 31, "Yang", "blaming, defending beliefs"),
    44: Hexagram("Encountering", 62, "Yang", "delegating, influencing"),
    45: Hexagram("Gathering", 24, "Yin", "uniting a group"),
    46: Hexagram("Ascending", 6, "Yin", "above-average rolls"),
    47: Hexagram("Exhaustion", 26, "Chi", "taking action"),
    48: Hexagram("The Well", 22, "Chi", "stories, jokes"),
    49: Hexagram("Reforming", 29, "Yang", "changing mind or self"),
    50: Hexagram("The Cauldron", 46, "Yang", "feeding, supporting"),
    51: Hexagram("Thunder", 9, "Yin", "frightening others"),
    52: Hexagram("The Mountain", 36, "Yin", "calm, healing"),
    53: Hexagram("Infiltrating", 52, "Chi", "discussing small details"),
    54: Hexagram("Young Maiden Marries", 11, "Chi", "fatalism, following"),
    55: Hexagram("Abundance", 13, "Chi", "material goals"),
    56: Hexagram("Traveller Abroad", 44, "Chi", "new places, strangers"),
    57: Hexagram("Penetrating Wind", 54, "Yang", "repetition"),
    58: Hexagram("Delighted", 27, "Yang", "harmony, benevolence"),
    59: Hexagram("Dispersal", 50, "Chi", "spirituality"),
    60: Hexagram("Restraint", 19, "Chi", "moderation"),
    61: Hexagram("The Inner Truth", 51, "Yang", "truth-telling"),
    62: Hexagram("Exceeding In Smallness", 12, "Yin", "drawing a court card"),
    63: Hexagram("Across The Stream", 21, "Chi", "precautions, injury"),
    64: Hexagram("Waiting To Cross", 42, "Chi", "foolish or impossible attempts"),
}

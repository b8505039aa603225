"""The game's names and numbers. Prices are totals, by level."""

CORPOREAL = {
    "strength": "Lifting, hauling and hitting hard. Adds to Size.",
    "dexterity": "Aim, fine work and footwork. Sets your Rate.",
    "reflexes": "Who moves first when it all goes wrong. Adds to Dodge.",
    "fortitude": "Staying on your feet. Adds to Concussion and Size.",
}
INTANGIBLE = {
    "acuity": "Spotting the glint on the ridge. Adds to Dodge.",
    "knowledge": "Schooling and recall. Adds to Willpower.",
    "presence": "Staring a room down. Adds to Stress and Willpower.",
    "essence": "Courage, and stranger things. Adds to Concussion and Stress.",
}
TRAITS = CORPOREAL | INTANGIBLE

DIE_SIZE = {1: 4, 2: 6, 3: 8, 4: 10, 5: 12}
TRAIT_PRICE = {1: 1, 2: 3, 3: 6, 4: 10, 5: 15}
TRAINING_PRICE = {1: 0, 2: 3, 3: 6, 4: 10, 5: 15}
SKILL_PRICE = {1: 1, 2: 3, 3: 6, 4: 10, 5: 15}
SPECIALIZATION_PRICE = 3
HIGHEST_STARTING_SKILL = 4

ROUGH_EDGE_PRICE = 1
ROUGH_EDGE_PENALTY = -2
# For each use, by magnitude.
SHARP_EDGE_PRICE = {1: 1, 2: 2, 3: 3}
DUAL_EDGE_PRICE = {1: 2, 2: 3, 3: 5}
MOST_SHARP_USES = 5
# Ours: the rules set no limit.
MOST_ROUGH_USES = 99
EFFECT_BONUS = {"table": {1: 3, 2: 5, 3: 8}, "prose": {1: 3, 2: 6, 3: 9}}

SPECIAL_EDGES = {
    "concussion_threshold": "Concussion Threshold",
    "stress": "Stress",
    "size": "Size",
    "willpower": "Willpower",
    "dodge": "Dodge",
    "run": "Running",
    "swim_climb": "Swim and climb",
}
SPECIAL_EDGE_PRICE = {
    "concussion_threshold": {0: 0, 1: 6, 2: 9, 3: 15},
    "stress": {0: 0, 1: 6, 2: 9, 3: 15},
    "dodge": {0: 0, 1: 5, 2: 10, 3: 15},
    "run": {0: 0, 1: 2, 2: 4, 3: 6},
    "swim_climb": {0: 0, 1: 3, 2: 6, 3: 9},
}
THRESHOLD_STEP = 3

# Size and Willpower, by the sum of two ranks.
SIZE = {2: 5, 3: 5, 4: 6, 5: 6, 6: 6, 7: 6, 8: 6, 9: 7, 10: 7}
SMALLEST_SIZE, LARGEST_SIZE = 5, 8
# By the Size or Willpower that steps are bought from. The book prices only 6 to 7 and 7 to 8;
# steps that it forbids are charged like the nearest that it allows.
SIZE_EDGE_PRICE = {5: {0: 0, 1: 15, 2: 40}, 6: {0: 0, 1: 15, 2: 40}, 7: {0: 0, 1: 25, 2: 50}}
SIZE_TRAITS = {"size": ("strength", "fortitude"), "willpower": ("presence", "knowledge")}

AUTHORS_SKILLS = [
    "Academics", "Archery", "Argument", "Athletics", "Bravery", "Brawl", "Fast Draw", "Fast Talk",
    "Intimidation", "Persuasion", "Pick Lock", "Steal", "Swimming",
]  # fmt: skip
OUR_SKILLS = [
    "Animal Handling", "Blacksmithing", "Doctoring", "Dynamite", "Gambling", "Knife", "Law",
    "Pistol", "Preaching", "Prospecting", "Riding", "Rifle", "Roping", "Shotgun", "Sneak",
    "Survival", "Tracking", "Trading", "Wagon Driving",
]  # fmt: skip
OUR_ROUGH_EDGES = [
    "Bad knee", "Can't refuse a bet", "Hot-headed", "Owes the wrong people", "Soft-hearted",
    "Stubborn as a mule", "Wanted in two territories",
]  # fmt: skip
OUR_SHARP_EDGES = [
    "Born in the saddle", "Dead eye", "Devil's own luck", "Hard as nails", "Honest face",
    "Nose for trouble", "Steady hands",
]  # fmt: skip

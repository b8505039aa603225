"""The game's names and numbers."""

STATS = {
    "brawn": "Muscle and stamina. Feeds Speed, Hardpoints and Fortitude.",
    "agility": "Balance and quick hands. Feeds Initiative, Speed, Evasion and Reflex.",
    "smarts": "Logic and learning. Caps your skills, and feeds Initiative, Ward, Will and R.A.M.",
    "wits": "Thinking on your feet. Feeds Reaction, Ego, Reflex and Insight.",
    "intuition": "Gut feeling. Feeds Reaction, Evasion, Presence and Insight.",
    "panache": "Nerve and style. Feeds Strain, Hardpoints, Ego, Ward, Presence and Will.",
    "hokum": "Raw magic. Feeds Mana, and brings it back after each scene.",
    "grit": "Making your own luck. Gives Grit Points, which come back.",
    "wyrd": "A hold over fate. Gives Wyrd Points, which never come back.",
}
RATINGS = {
    "size": "Size",
    "health": "Health",
    "mana": "Mana",
    "strain": "Strain",
    "barrier": "Barrier",
    "ram": "R.A.M.",
    "grit_points": "Grit Points",
    "wyrd_points": "Wyrd Points",
    "initiative": "Initiative",
    "action_points": "Action Points",
    "reaction": "Reaction",
    "quick_action_points": "Quick Action Points",
    "speed": "Speed",
    "evasion": "Evasion",
    "defence": "Defence",
    "ego": "Ego",
    "armour": "Armour",
    "ward": "Ward",
    "fortitude_save": "Fortitude Save",
    "reflex_save": "Reflex Save",
    "will_save": "Will Save",
    "insight_save": "Insight Save",
    "presence": "Presence",
    "swagger": "Swagger",
    "hardpoints": "Hardpoints",
    "skill_rank_maximum": "Skill Rank Maximum",
}
STAT_NAMES = {stat: stat.capitalize() for stat in STATS}
# Everything that a bonus can go to.
NAMES = STAT_NAMES | RATINGS

KINDS = {"cyberware": "Cyberware", "mastery": "Mastery", "item": "Item"}

TECHNOLOGICAL_AT = 10
# Names as they are compared, in lower case.
NEURACORE = {"neuracore", "neura core", "neura-core"}
HUMAN = "human"

# Ours: a point for each level, and the furthest that any house rule can go.
HIGHEST_STAT, MOST_RANKS = 20, 99
STAT_PRICE = {level: level for level in range(HIGHEST_STAT + 1)}
SKILL_PRICE = {ranks: ranks for ranks in range(MOST_RANKS + 1)}

AUTHORS_SKILLS = ["Athletics", "Tech"]
OUR_SKILLS = [
    "Arcana", "Brawling", "Deception", "Driving", "Firearms", "Hacking", "Intimidation",
    "Medicine", "Melee", "Negotiation", "Perception", "Performance", "Spirit Lore", "Stealth",
    "Streetwise", "Survival",
]  # fmt: skip

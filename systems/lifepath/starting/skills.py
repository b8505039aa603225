"""Base skills, Cascade Skills, the general tables and the Experience Table."""

from systems.forms import Values
from systems.lifepath.tables import PERIODS


def words(text: str) -> list[str]:
    return text.split(", ")


BASE_SKILLS = [
    {"name": name, "statistics": words(statistics)}
    for name, statistics in {
        "Brawling": "might",
        "Climbing": "might, agility",
        "Dodging": "agility, intuition",
        "Listening": "hearing, intuition",
        "Persuasion": "presence, voice",
        "Searching": "sight, logic",
        "Stealth": "agility",
        "Swimming": "stamina",
        "Throwing": "coordination, sight",
    }.items()
]

CASCADES = [
    {"name": name, "branches": words(branches)}
    for name, branches in {
        "Art": "Painting, Sculpture, Poetry",
        "Divination": "Astrology, Card Reading, Palmistry, Reading Omens",
        "Engineering": "Civil Engineering, Electronics, Mechanical Engineering",
        "Instrument": "Strings, Keyboards, Wind Instruments, Drums",
        "Language": "Ancient Languages, Modern Languages, Sign Language",
        "Melee Weapon": "Sword, Knife, Staff, Axe",
        "Ranged Weapon": "Bow, Pistol, Rifle",
        "Science": "Biology, Chemistry, Physics, Geology",
        "Spellcraft": "Elemental Magic, Illusion, Necromancy, Healing Magic",
        "Trade": "Carpentry, Smithing, Masonry, Pottery, Tailoring",
        "Vehicle": "Driving, Sailing, Piloting",
    }.items()
]

GENERAL_TABLES = [
    {"name": name, "entries": words(entries)}
    for name, entries in {
        "Combat": "Brawling, Dodging, Melee Weapon, Ranged Weapon, Throwing, First Aid",
        "Everyday": "Cooking, Gambling, First Aid, Local Knowledge, Vehicle, (Social)",
        "Learning": "Research, History, Language, Mathematics, Science, Writing",
        "Outdoors": "Climbing, Swimming, Riding, Navigation, Survival, Weather Lore",
        "Social": "Persuasion, Etiquette, Bargaining, Carousing, Dancing, Leadership",
    }.items()
]

# Nobody picks these up from a book.
NOT_FOR_STUDY = words(
    "Astral Sight, Clairvoyance, Conjuring, Elemental Magic, Enchanting, Healing Magic, Illusion, "
    "Mind Control, Mind Shield, Necromancy, Precognition, Psychic Healing, Psychometry, "
    "Telekinesis, Telepathy, Warding"
)


def experience(bands: dict[tuple[int, int], str]) -> list[Values]:
    columns = [f"months_{months}" for months in PERIODS]
    return [
        {"low": low, "high": high, **dict(zip(columns, dice.split(), strict=True))}
        for (low, high), dice in bands.items()
    ]


# By current percentage: the dice for 1, 3, 6, 9 and 12 months. A dash is too short a time.
TRAINING = experience(
    {
        (0, 19):   "1d4-1  1d6+2  2d6+4  3d6+6  4d6+8",
        (20, 39):  "-      1d6    2d6+1  3d6+1  3d6+6",
        (40, 59):  "-      1d4    1d6+2  2d6+1  2d6+4",
        (60, 74):  "-      -      1d6    1d6+2  2d6",
        (75, 89):  "-      -      1d4-1  1d4    1d6",
        (90, 100): "-      -      -      1d4-2  1d4-1",
    }
)  # fmt: skip
STUDY = experience(
    {
        (0, 19):   "-      1d4    1d6+2  2d6+1  2d6+5",
        (20, 39):  "-      1d4-1  1d6    1d6+3  2d6+2",
        (40, 59):  "-      -      1d4    1d6    1d6+2",
        (60, 74):  "-      -      1d4-1  1d4    1d6",
        (75, 89):  "-      -      -      1d4-2  1d4-1",
        (90, 100): "-      -      -      -      1d4-2",
    }
)  # fmt: skip

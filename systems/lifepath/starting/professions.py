"""The fourteen professions. Higher ranks roll bigger dice, and so reach further down a table."""

from systems.forms import Values
from systems.lifepath.starting.skills import BASE_SKILLS, CASCADES, GENERAL_TABLES, words

RANK_DICE = {1: "1d6", 2: "1d8", 3: "1d10", 4: "1d12"}
# Added to Presence, for the chance of leaving each rank.
PROMOTION = {1: 30, 2: 20, 3: 12, 4: 5, 5: 0, 6: -5, 7: -8}


def profession(name: str, about: str, careers: str, table: str) -> Values:
    """The Initial Skill heads the table."""
    entries = words(table)
    described = {"name": name, "about": about, "careers": words(careers)}
    return described | {"initial_skill": entries[0], "entries": entries}


PROFESSIONS = [
    profession(
        "Academic",
        "Find things out, and pass them on.",
        "Lecturer, Scientist, Researcher, Teacher, Historian",
        "Research, Writing, Teaching, History, Science, (Learning), Philosophy, Mathematics, "
        "Language, Oratory, (Social), Administration",
    ),
    profession(
        "Commerce",
        "Buy, sell, advise and govern.",
        "Trader, Accountant, Lawyer, Politician, Civil Servant",
        "Bargaining, Accounting, Appraisal, Persuasion, Administration, (Social), Law, Language, "
        "Economics, Oratory, (Learning), Politics",
    ),
    profession(
        "Craft",
        "Make it or grow it, and do it well.",
        "Blacksmith, Farmer, Jeweller, Carpenter, Mason, Potter",
        "Tool Use, Trade, Repair, Farming, Bargaining, (Everyday), Appraisal, Design, Brewing, "
        "Jewellery, (Commerce), Teaching",
    ),
    profession(
        "Entertainer",
        "Hold a crowd, on a stage or a page.",
        "Musician, Artist, Actor, Writer, Athlete, Journalist, Comedian",
        "Performance, Singing, Acting, Instrument, Dancing, (Social), Storytelling, Acrobatics, "
        "Art, Writing, (Everyday), Composition",
    ),
    profession(
        "Magician",
        "Bargain with spirits, and bend the world.",
        "Mage, Necromancer, Sorcerer, Wizard",
        "Magic Theory, Conjuring, Ritual, Spellcraft, Spirit Lore, (Learning), Warding, Alchemy, "
        "Astral Sight, Ancient Languages, (Mystic), Enchanting",
    ),
    profession(
        "Medical",
        "Mend people, with knife or bottle.",
        "Doctor, Surgeon, Apothecary, Healer, Nurse, Paramedic, Dentist",
        "First Aid, Nursing, Anatomy, Diagnosis, Pharmacy, (Learning), Herbalism, Midwifery, "
        "Surgery, Psychology, (Social), Pathology",
    ),
    profession(
        "Mystic",
        "Read the signs, and talk with the dead.",
        "Spiritualist, Soothsayer, Occultist, Fortune Teller, Medium",
        "Occult Lore, Meditation, Divination, Reading People, Herbalism, (Social), Spirit Lore, "
        "Dream Reading, Ritual, Mediumship, (Learning), Exorcism",
    ),
    profession(
        "Psionic",
        "Train the mind until it reaches out.",
        "Faith Healer, Mind Reader, Clairvoyant",
        "Mental Focus, Empathy, Telepathy, Mind Shield, Psychometry, (Everyday), Clairvoyance, "
        "Psychic Healing, Telekinesis, Precognition, (Mystic), Mind Control",
    ),
    profession(
        "Religious",
        "Keep the faith, and tend the flock.",
        "Priest, Hermit, Prophet, Lay Preacher, Curate, Theologian",
        "Theology, Ritual, Oratory, Counselling, Singing, (Learning), Meditation, Teaching, "
        "Philosophy, Administration, (Social), Exorcism",
    ),
    profession(
        "Security",
        "Guard the peace, or break it to order.",
        "Soldier, Police Officer, Investigator, Spy, Bodyguard, Knight",
        "Drill, Ranged Weapon, Brawling, Searching, Melee Weapon, (Combat), Interrogation, "
        "Surveillance, Law, Tactics, (Outdoors), Leadership",
    ),
    profession(
        "Technical",
        "Design it, build it, and find out why it broke.",
        "Engineer, Programmer, Technician, Architect, Designer, Inventor",
        "Mechanics, Repair, Mathematics, Engineering, Draughting, (Everyday), Computing, Science, "
        "Design, Architecture, (Learning), Invention",
    ),
    profession(
        "Transport",
        "Get it there, by hoof, sail or rocket.",
        "Train Driver, Ship's Captain, Pilot, Wagon Driver, Trucker, Deckhand",
        "Navigation, Vehicle, Cargo Handling, Repair, Animal Handling, (Everyday), Signals, "
        "Weather Lore, Mechanics, Language, (Outdoors), Leadership",
    ),
    profession(
        "Underworld",
        "Earn a living that the law frowns on.",
        "Thief, Con Artist, Gangster, Smuggler, Fence, Forger",
        "Streetwise, Stealth, Pickpocketing, Lockpicking, Deception, (Combat), Intimidation, "
        "Appraisal, Disguise, Forgery, (Social), Safecracking",
    ),
    profession(
        "Wilderness",
        "Be at home where the roads end.",
        "Hunter, Mountaineer, Gamekeeper, Explorer, Nomad, Prospector",
        "Survival, Tracking, Hunting, Foraging, Stealth, (Outdoors), Wildlife, Animal Handling, "
        "Ranged Weapon, Prospecting, (Combat), Mapmaking",
    ),
]

# Every plain skill above that isn't a base skill or a branch of a Cascade Skill.
SKILLS = sorted(
    {entry for table in PROFESSIONS + GENERAL_TABLES for entry in table["entries"]}
    - {f"({table['name']})" for table in PROFESSIONS + GENERAL_TABLES}
    - {str(row["name"]) for row in BASE_SKILLS + CASCADES}
    - {branch for cascade in CASCADES for branch in cascade["branches"]}
)

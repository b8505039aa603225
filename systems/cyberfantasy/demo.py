from systems.cyberfantasy import catalogue, tables
from systems.edits import from_catalogue
from systems.forms import Values
from systems.names import by_name

LISTED = by_name(catalogue.GEAR)


def stats(*levels: int) -> dict[str, int]:
    """Brawn, Agility, Smarts, Wits, Intuition, Panache, Hokum, Grit and Wyrd."""
    return dict(zip(tables.STATS, levels, strict=True))


def skills(**ranks: int) -> list[Values]:
    return [{"name": name.replace("_", " "), "ranks": ranks[name]} for name in ranks]


def kit(*names: str) -> list[Values]:
    return [from_catalogue(LISTED[name.casefold()]) for name in names]


CHARACTERS: list[Values] = [
    {
        "name": "Kessa Redline",
        "description": "Scorched scales, a courier's jacket, and a foot that never stops tapping.",
        "history": "She ran parcels across the Overpass until one of them started talking. She "
        "delivered it anyway, and has been trying to get it back ever since.",
        "possessions": "Half a motorbike\nThe parcel's receipt\nEarplugs, for other people",
        "race": "Draeck",
        "job": "Zerk",
        "stats": stats(7, 11, 4, 4, 4, 3, 1, 4, 2),
        "skills": skills(Melee=4, Athletics=4, Driving=4, Intimidation=3),
        "gear": kit("Wired Nerves", "Sprinter Legs", "Pit Fighter", "Chain Axe", "Armoured Jacket"),
    },
    {
        "name": "Mother Tungsten",
        "description": "More foundry than troll. Calls everybody “petal”.",
        "history": "Thirty years on the door of the Low Orbit, and a new part for every bad "
        "night. When the club was sold she kept the door.",
        "possessions": "The door of the Low Orbit\nA list of names, none of them on it\nKnitting",
        "race": "Troll",
        "job": "Bouncer",
        "stats": stats(10, 3, 4, 3, 5, 7, 1, 5, 2),
        "skills": skills(Brawling=4, Intimidation=4, Perception=4, Streetwise=3),
        "gear": kit(
            "Myomer Arms",
            "Titanium Skeleton",
            "Dermal Plating",
            "Iron Mind",
            "Medium Combat Armour",
            "Combat Barricade",
        ),
    },
    {
        "name": "Pim Nullset",
        "description": "A hood, a cough, and eyes that keep reading something behind you.",
        "history": "Pim erased a student debt, and the student with it. Being legally dead has "
        "been good for business and hard on the family.",
        "possessions": "Own death certificate, framed\nNine burner phones\nInstant noodles",
        "race": "Human",
        "job": "Slicer",
        "stats": stats(2, 5, 10, 7, 5, 3, 2, 4, 2),
        "skills": skills(Hacking=7, Tech=5, Stealth=3),
        "gear": kit("NeuraCore", "Cortex Cache", "Netcraft", "Slicing Deck", "Flickerfield"),
    },
    {
        "name": "Dr Oriel Vantablack",
        "description": "Chalk on her claws, and footnotes glowing faintly down both arms.",
        "history": "She found a typing error in the contract that binds the city's demons. The "
        "university sacked her. The demons sent flowers.",
        "possessions": "Page 412 of the contract\nRed pen\nFlowers that will not die",
        "race": "Draeck",
        "job": "Hexwright",
        "stats": stats(2, 3, 8, 4, 4, 5, 9, 1, 4),
        "skills": skills(Arcana=7, Spirit_Lore=3, Tech=3, Medicine=2),
        "gear": kit("Mana Capacitor", "Lexiturgy", "Magic Wand", "Warding Charm"),
    },
    {
        "name": "Uncle Moss",
        "description": "A slow green hill in a raincoat. Vending machines hum when he passes.",
        "history": "He speaks for the spirits of the Number 9 tram line, who want the night "
        "service back and are running out of patience.",
        "possessions": "Lifetime tram pass\nA bag of offerings, mostly batteries\nFlask of tea",
        "race": "Troll",
        "job": "Spirit Broker",
        "stats": stats(5, 2, 4, 3, 8, 6, 7, 2, 3),
        "skills": skills(Spirit_Lore=4, Negotiation=4, Medicine=4, Perception=3),
        "gear": kit("Animism", "Ghostweave Cloak", "Warding Charm", "Trauma Kit"),
    },
    {
        "name": "Saffron Lacroix",
        "description": "The best suit in the room, and already shaking your hand.",
        "history": "She has sold the same secret to three corporations, and each thinks it has "
        "the only copy. The crew is her plan for the day they compare notes.",
        "possessions": "Four business cards, four names\nA table at every noodle bar",
        "race": "Human",
        "job": "Fixer",
        "stats": stats(2, 4, 5, 6, 5, 10, 1, 5, 2),
        "skills": skills(Negotiation=5, Deception=4, Streetwise=4, Firearms=2),
        "gear": kit("Velvet Larynx", "Calm Pump", "Tailored Suit", "Chrome Revolver"),
    },
]

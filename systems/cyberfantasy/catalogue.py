"""The races, jobs and gear that a campaign starts with. The GM edits all three.

The author names three races, two jobs and seven pieces of gear, and gives the Armour and Ward of
Medium Combat Armour and the Combat Barricade. Every other name, number and note is ours.
"""

from systems.forms import Values


def race(name: str, size: int, notes: str) -> Values:
    return {"name": name, "size": size, "notes": notes}


def job(name: str, health: int, mana: int, strain: int, notes: str) -> Values:
    return {"name": name, "health": health, "mana": mana, "strain": strain, "notes": notes}


def gear(kind: str, name: str, notes: str, hardpoints: int = 0, **bonuses: int) -> Values:
    return {
        "name": name,
        "kind": kind,
        "hardpoints": hardpoints,
        "bonuses": bonuses,
        "notes": notes,
    }


RACES = [
    race("Human", 0, "Small, quick and lucky. A Grit Point comes back after every scene."),
    race("Draeck", 1, "A head taller than the crowd, and hard to overlook."),
    race("Troll", 2, "Fills a doorway. Slow to move, and easy to hit."),
]

JOBS = [
    job("Zerk", 12, 0, 4, "First through the door, and often through the wall."),
    job("Bouncer", 10, 0, 6, "Stands between the crew and whatever is coming."),
    job("Slicer", 6, 3, 7, "Opens locks, ledgers and minds from the far end of a cable."),
    job("Hexwright", 5, 8, 3, "Writes spells the way others write code."),
    job("Spirit Broker", 6, 6, 4, "Cuts deals with the things that live in the wiring."),
    job("Fixer", 7, 1, 8, "Knows everyone, and what they owe."),
]

CYBERWARE = [
    gear("cyberware", "NeuraCore", "Gives you R.A.M. equal to your Smarts.", 2),
    gear("cyberware", "Cortex Cache", "Spare memory, behind the ear.", 1, ram=2),
    gear("cyberware", "Wired Nerves", "Everyone else seems to be wading.", 3, agility=2),
    gear("cyberware", "Myomer Arms", "Woven muscle, rated for cargo.", 4, brawn=2),
    gear("cyberware", "Dermal Plating", "Ceramic scales under the skin.", 3, armour=2),
    gear("cyberware", "Titanium Skeleton", "Heavy, and hard to break.", 4, health=6, speed=-1),
    gear("cyberware", "Sprinter Legs", "Carbon blades from the knee down.", 3, speed=4),
    gear("cyberware", "Kestrel Optics", "They flag what moves.", 1, insight_save=2),
    gear("cyberware", "Reflex Trigger", "Flinches before you do.", 2, reaction=3),
    gear("cyberware", "Calm Pump", "A drip feed of composure.", 1, strain=3),
    gear("cyberware", "Toxin Scrubber", "A second, better liver.", 1, fortitude_save=3),
    gear("cyberware", "Mana Capacitor", "Runes etched on a battery.", 2, mana=4),
    gear("cyberware", "Velvet Larynx", "Every word lands.", 1, presence=2),
]

MASTERIES = [
    gear("mastery", "Lexiturgy", "Reaching Astral beings through words of power.", mana=2),
    gear("mastery", "Animism", "Dealing with the spirits of places and things.", presence=1),
    gear("mastery", "Netcraft", "Netrunning abilities, which reserve R.A.M. as they run."),
    gear("mastery", "Iron Mind", "Nothing gets under your skin.", strain=2, ego=1),
    gear("mastery", "Pit Fighter", "You have been hit by experts.", health=3),
    gear("mastery", "Freerunner", "The city is all handholds.", speed=1, evasion=1),
]

ITEMS = [
    gear("item", "Armoured Jacket", "Passes for fashion.", armour=2),
    gear("item", "Medium Combat Armour", "Plates and warding thread.", armour=4, ward=2),
    gear("item", "Heavy Combat Armour", "A bunker with legs.", armour=7, ward=2, evasion=-3),
    gear("item", "Combat Barricade", "Cover that you carry.", armour=4),
    gear("item", "Flickerfield", "An energy shield that takes damage before you do.", barrier=6),
    gear("item", "Riot Shield", "Clear, light and scuffed.", defence=2),
    gear("item", "Ghostweave Cloak", "Your outline won't hold still.", evasion=2),
    gear("item", "Warding Charm", "Bone, copper and a little spite.", ward=3),
    gear("item", "Magic Wand", "Deals Magic damage.", mana=1),
    gear("item", "Pistol", "Deals Meat damage."),
    gear("item", "Chrome Revolver", "Deals Meat damage, and gets noticed.", swagger=1),
    gear("item", "Chain Axe", "Deals Meat damage, loudly.", swagger=2),
    gear("item", "Tailored Suit", "Costs more than the job pays.", swagger=3),
    gear("item", "Slicing Deck", "Cables for every port in the city."),
    gear("item", "Trauma Kit", "Staples, foam and a prayer card."),
]

GEAR = CYBERWARE + MASTERIES + ITEMS

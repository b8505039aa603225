from systems.forms import Values

CHARACTERS: list[Values] = [
    {
        "name": "Semaphore",
        "description": "Stands very still, and knows where every exit is.",
        "history": "A night-shift dispatcher who noticed that the same ambulance crashed at the "
        "same corner every March. She asked why on the open channel, and a stranger answered.",
        "possessions": "Two pistols, in the Matrix\nA patched jumper, out of it\nA tin mug",
        "patron_suit": "spades",
        "sex": "female",
        "age": 24,
        "age_freed": 19,
        "attributes": {"size": 2, "willpower": 4, "intuition": 5, "dexterity": 5},
        "skills": [{"name": "Pistol", "level": 5}, {"name": "Bike", "level": 4}],
        "hacking": [
            {"name": "Increased Reaction", "level": 4},
            {"name": "Increased Attribute", "attribute": "dexterity", "level": 1},
            {"name": "Leap", "level": 1},
            {"name": "Quick Draw", "level": 1},
        ],
        "persona": {"looks": "A bottle-green raincoat, and glasses like two black coins."},
    },
    {
        "name": "Bastion Okoro",
        "description": "Fills a hatchway. Burn scars to the elbow, and a laugh that carries.",
        "history": "Born on the dock, and welding hulls by ten. He has never seen the Matrix, and "
        "doubts that anything in it tastes as good as the others say.",
        "possessions": "Cutting torch\nHis mother's spanners\nA Sentinel's eye, on a string",
        "origin": "freeborn",
        "patron_suit": "clubs",
        "attributes": {"size": 6, "memory": 4},
        "skills": [
            {"name": "Battlesuit", "level": 5},
            {"name": "Mechanics", "level": 4},
            {"name": "Welding", "level": 4},
        ],
    },
    {
        "name": "Null",
        "description": "Small, shaven and sleepless. Finishes other people's sentences, wrongly.",
        "history": "Freed at twelve, after sending the Agents a list of their own bugs.",
        "possessions": "A shoebox of unlabelled training discs",
        "patron_suit": "diamonds",
        "sex": "other",
        "age": 18,
        "age_freed": 12,
        "attributes": {"charisma": 2, "size": 2, "willpower": 6, "memory": 6},
        "skills": [{"name": "Programming", "level": 6}, {"name": "Machine Lore", "level": 4}],
        "hacking": [
            {"name": "Increased Flash Memory", "level": 4},
            {"name": "Increased Attribute", "attribute": "size", "level": 2},
        ],
        "persona": {"sex": "male", "age": 60, "looks": "A retired wrestler in a camel coat."},
    },
    {
        "name": "Vesper",
        "description": "Speaks softly, so that people lean in. They usually stay.",
        "history": "He sold life insurance until he read the actuarial tables too closely. Now he "
        "makes the first phone call to those who are nearly awake.",
        "patron_suit": "hearts",
        "age": 31,
        "age_freed": 23,
        "attributes": {"charisma": 6, "willpower": 4},
        "skills": [{"name": "Persuasion", "level": 6}, {"name": "Streetwise", "level": 3}],
        "hacking": [{"name": "Tracelessness", "level": 1}],
    },
    {
        "name": "Juno Halloran",
        "description": "Grease on her chin, and one hand always on the nearest wall of the ship.",
        "history": "A third-generation pilot, who learnt the service tunnels as nursery rhymes.",
        "possessions": "Hand-drawn tunnel charts\nThe key to the Perseverance's pulse switch",
        "origin": "freeborn",
        "patron_suit": "hearts",
        "sex": "female",
        "attributes": {"intuition": 5, "dexterity": 4},
        "skills": [{"name": "Hovercraft", "level": 6}, {"name": "Gunnery", "level": 3}],
    },
]

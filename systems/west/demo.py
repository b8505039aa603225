from systems.forms import Values

CHARACTERS: list[Values] = [
    {
        "name": "Ada Quill",
        "description": "Ink on her cuffs, a Colt on her hip, and a hat a size too proud.",
        "history": "She set type for the Dry Fork Courier until it printed the truth about the "
        "railroad. The press burned that night. She has the names of all four men.",
        "possessions": "Colt revolver\nBay mare, Semicolon\nA case of lead type\n$11",
        "traits": {"dexterity": 4, "reflexes": 4},
        "skills": [
            {"name": "Pistol", "level": 4, "specializations": ["Duels"]},
            {"name": "Fast Draw", "level": 3},
        ],
        "sharp_edges": [{"name": "Dead eye", "magnitude": 2, "uses": 2}],
        "rough_edges": [{"name": "Must have the last word", "uses": 3}],
    },
    {
        "name": "Doc Ezekiel Thorn",
        "description": "Long, grey and unhurried. Smells of carbolic and peppermint.",
        "history": "An army surgeon who walked west until nobody asked which army.",
        "possessions": "Surgeon's roll\nCoach gun\nHalf a bottle of laudanum",
        "traits": {"knowledge": 4, "acuity": 3},
        "skills": [{"name": "Doctoring", "level": 4, "specializations": ["Gunshot wounds"]}],
    },
    {
        "name": "Marisol Vega",
        "description": "Says ten words a day, and sees everything.",
        "history": "She guided the survey party through the Sawtooths, and alone came back.",
        "possessions": "Sharps rifle\nBrass spyglass\nThe surveyor's last map",
        "traits": {"acuity": 4, "fortitude": 3},
        "skills": [{"name": "Tracking", "level": 4}, {"name": "Rifle", "level": 3}],
    },
    {
        "name": "Lucky Tom Ferris",
        "description": "A brocade waistcoat, and a smile thrown off three riverboats.",
        "possessions": "Two decks, one honest\nDerringer",
        "traits": {"presence": 4},
        "skills": [{"name": "Gambling", "level": 3}, {"name": "Fast Talk", "level": 3}],
    },
    {
        "name": "Big Hanne Lund",
        "description": "Ducks under doorways. Horses like her.",
        "traits": {"strength": 5, "fortitude": 4},
        "skills": [{"name": "Brawl", "level": 3}, {"name": "Roping", "level": 2}],
    },
]

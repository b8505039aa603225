from systems.forms import Values


def person(
    name: str, profession: str, career: str, age: int, description: str, **plan: str
) -> Values:
    plans = {"profession": profession, "career": career, "until": age, **plan}
    return {"name": name, "description": description, "plan": plans}


CHARACTERS = [
    person("Imogen Hale", "Medical", "Field surgeon", 35, "Steady hands, and no patience at all."),
    person("Tam Burrow", "Underworld", "Fence", 28, "Knows your silver's price.", race="Halfling"),
    person("Orsolya Kern", "Academic", "Historian", 52, "Has read your file.", method="secondary"),
    person("Brandt Ironside", "Craft", "Smith", 41, "Speaks mostly in sparks.", race="Dwarf"),
    person("Wren Ashby", "Wilderness", "Guide", 24, "Sleeps better outdoors."),
]

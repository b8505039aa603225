"""A very large character, for benchmarks and print tests."""

from systems.matrix import tables

SPEND = ("attributes.dexterity", 4, 3)


def veteran(rows=200):
    hacking = [
        {"name": name, "level": 3}
        for name in tables.ABILITIES
        if name != tables.INCREASED_ATTRIBUTE
    ] + [
        {"name": tables.INCREASED_ATTRIBUTE, "attribute": attribute, "level": 2}
        for attribute in tables.ATTRIBUTES
    ]
    hacking = hacking[: rows // 4]
    return {
        "name": "Methuselah",
        "player": "Alex",
        "patron_suit": "spades",
        "attributes": dict.fromkeys(tables.ATTRIBUTES, 6),
        "skills": [
            {"name": f"Training program {n + 1}", "level": n % 6 + 1}
            for n in range(rows - len(hacking))
        ],
        "hacking": hacking,
        "age": 48,
        "age_freed": 11,
        "height_cm": 204,
        "weight_kg": 110,
        "persona": {"sex": "female", "age": 30, "looks": "A coat for every war she has outlived."},
    }

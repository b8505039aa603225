"""Finish for me. The roles, handles and looks are ours."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from systems.dice import Dice
from systems.finish import Idea, fill, grow, leaning, new_rows, step_up
from systems.game import Draft
from systems.matrix import tables


class Role(NamedTuple):
    attributes: tuple[str, ...]
    skills: tuple[str, ...]
    abilities: tuple[str, ...]


ROLES = [
    Role(
        ("dexterity", "intuition"),
        ("Pistol", "Rifle", "Athletics", "Armourer", "Bike", "Stealth"),
        ("Increased Reaction", "Aiming", "Quick Draw", "Bullseye"),
    ),
    Role(
        ("size", "dexterity"),
        ("Martial Arts", "Blade", "Acrobatics", "Athletics", "Throwing", "Battlesuit"),
        ("Quick Strike", "Leap", "Resist Pain", "Nerve Strike"),
    ),
    Role(
        ("memory", "willpower"),
        ("Programming", "Electronics", "Operator", "Machine Lore", "Medicine", "Pistol"),
        ("Increased Flash Memory", "Enhanced Senses", "Attribute Boost", "Dodge"),
    ),
    Role(
        ("charisma", "willpower"),
        ("Leadership", "Persuasion", "Deception", "Streetwise", "Pistol", "Car"),
        ("Enhanced Senses", "Increased Reaction", "Quick Draw", "Tracelessness"),
    ),
    Role(
        ("intuition", "memory"),
        ("Hovercraft", "Gunnery", "Mechanics", "Navigation", "Scavenging", "Welding"),
        ("Steady Hand", "Freefall", "Increased Stamina", "Armour"),
    ),
]
NAMES = [
    "Anvil", "Caret", "Daemon", "Glitch", "Halcyon", "Lattice", "Modem", "Nonce", "Parity",
    "Relay", "Sable", "Tilde", "Umbra", "Vector",
]  # fmt: skip
FEATURES = {
    "eyes": ["Brown", "Dark brown", "Grey", "Green", "Hazel", "Pale blue"],
    "hair": ["Black stubble", "Brown, cropped", "Shaved", "Tight braids", "Fair, cut with a knife"],
    "complexion": ["Dark", "Freckled", "Olive", "Pale", "Warm brown"],
}
BUILDS = {1: "Tiny", 2: "Slight", 3: "Lean", 4: "Rangy", 5: "Broad", 6: "Towering"}
PERSONA_LOOKS = [
    "A long black coat, and mirrored glasses.",
    "A grey suit that never creases.",
    "Motorcycle leathers, without a scratch on them.",
    "White linen and red-tinted lenses.",
]


def finish(draft: Draft, dice: Dice) -> Draft:
    draft = fill(draft, dice, "name", NAMES)
    draft = fill(draft, dice, "patron_suit", list(tables.SUITS))
    role = max(ROLES, key=lambda role: fit(role, draft) + dice.random.random())
    for ideas in (attributes, skills):
        draft = grow(draft, dice, partial(ideas, role))
    draft = describe_body(grow(draft, dice, any_skill), dice)
    if draft.choices["origin"] == "freeborn":
        return draft
    draft = grow(draft, dice, partial(hacking, role))
    return describe_persona(grow(draft, dice, any_hacking), dice)


def fit(role: Role, draft: Draft) -> int:
    rows = draft.choices["skills"] + draft.choices["hacking"]
    return leaning(draft.choices["attributes"], role.attributes, rows, role.skills + role.abilities)


def attributes(role: Role, draft: Draft) -> Iterator[Idea]:
    for attribute in tables.ATTRIBUTES:
        weight = 8 if attribute in role.attributes else 1
        yield from step_up(draft, f"attributes.{attribute}", 6, weight)


def skills(role: Role, draft: Draft) -> Iterator[Idea]:
    # The GM's list rules: a role's skill is used only while it is on it, or there is no list.
    listed = draft.house_rules["skills"] or role.skills
    yield from new_rows(draft, "skills", (name for name in role.skills if name in listed), 20)
    for place, skill in enumerate(draft.choices["skills"][:8]):
        yield from step_up(draft, f"skills.{skill['id']}.level", 5, 4 / (place + 2))


def any_skill(draft: Draft) -> Iterator[Idea]:
    """Whatever uses up the last skill points."""
    if draft.sheet.budgets["skills"].left > 0:
        yield from new_rows(draft, "skills", draft.house_rules["skills"], 0.2)
        for skill in draft.choices["skills"]:
            yield from step_up(draft, f"skills.{skill['id']}.level", tables.HIGHEST_LEVEL)


def hacking(role: Role, draft: Draft) -> Iterator[Idea]:
    yield from new_ability(draft, role.abilities)
    for row in draft.choices["hacking"]:
        if row["name"] in role.abilities:
            yield from step_up(draft, f"hacking.{row['id']}.level", 4, 3)


def any_hacking(draft: Draft) -> Iterator[Idea]:
    """Whatever uses up the last hacking points."""
    if draft.sheet.budgets["hacking"].left > 0:
        yield from new_ability(draft, tuple(tables.ABILITIES))
        for row in draft.choices["hacking"]:
            if row["name"]:
                yield from step_up(draft, f"hacking.{row['id']}.level", tables.HIGHEST_LEVEL, 10)


def new_ability(draft: Draft, names: tuple[str, ...]) -> Iterator[Idea]:
    taken = {row["name"] for row in draft.choices["hacking"]}
    return (Idea("hacking", {"name": name}) for name in names if name not in taken)


def describe_body(draft: Draft, dice: Dice) -> Draft:
    youngest = max(18, draft.choices["age_freed"] or 0)
    draft = fill(draft, dice, "age", range(youngest, max(youngest, 25) + 1))
    draft = fill(draft, dice, "build", [BUILDS[draft.choices["attributes"]["size"]]])
    for key, options in FEATURES.items():
        draft = fill(draft, dice, key, options)
    return measure(draft, dice, "", "")


def describe_persona(draft: Draft, dice: Dice) -> Draft:
    age = draft.choices["age"]
    draft = fill(draft, dice, "age_freed", range(min(age, 13), min(age, 19) + 1))
    draft = fill(draft, dice, "persona.sex", [draft.choices["sex"]])
    draft = fill(draft, dice, "persona.age", [age])
    draft = fill(draft, dice, "persona.looks", PERSONA_LOOKS)
    return measure(draft, dice, "persona.", "persona_")


def measure(draft: Draft, dice: Dice, group: str, prefix: str) -> Draft:
    """A height and a weight from the middle third of their ranges."""
    stats = draft.sheet.stats
    for key, (name, *_) in tables.MEASURES.items():
        low, high = (int(stats[f"{prefix}{name}_{end}"]) for end in ("min", "max"))
        allowed = range(max(low, 1), min(high, tables.LARGEST_NUMBER) + 1)
        third = len(allowed) // 3
        draft = fill(draft, dice, group + key, allowed[third : len(allowed) - third])
    return draft

"""Finish for me. The callings and names are ours."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from systems.dice import Dice
from systems.finish import Idea, fill, grow, leaning, new_rows, step_up
from systems.game import Draft
from systems.west import tables


class Calling(NamedTuple):
    traits: tuple[str, ...]
    skills: tuple[str, ...]


CALLINGS = [
    Calling(
        ("dexterity", "reflexes", "essence"),
        ("Pistol", "Fast Draw", "Riding", "Bravery", "Intimidation", "Brawl"),
    ),
    Calling(
        ("presence", "acuity", "dexterity"),
        ("Gambling", "Fast Talk", "Persuasion", "Steal", "Pistol", "Pick Lock"),
    ),
    Calling(
        ("acuity", "fortitude", "dexterity"),
        ("Tracking", "Rifle", "Survival", "Riding", "Sneak", "Swimming"),
    ),
    Calling(
        ("knowledge", "acuity", "essence"),
        ("Doctoring", "Academics", "Argument", "Persuasion", "Shotgun", "Bravery"),
    ),
    Calling(
        ("strength", "fortitude", "presence"),
        ("Brawl", "Roping", "Riding", "Athletics", "Animal Handling", "Rifle"),
    ),
]
NAMES = [
    "Abel Crowe", "Birdie Malone", "Cass Whitlock", "Dutch Harlan", "Etta Boone", "Inez Calder",
    "Jubal Reyes", "Lottie Vance", "Mose Tolliver", "Opal Redfern", "Silas Pruitt", "Wen Archer",
]  # fmt: skip


def finish(draft: Draft, dice: Dice) -> Draft:
    draft = fill(draft, dice, "name", NAMES)
    calling = max(CALLINGS, key=lambda calling: fit(calling, draft) + dice.random.random())
    draft = grow(draft, dice, partial(basics, calling))
    draft = grow(draft, dice, partial(specialities, calling))
    return grow(draft, dice, anything)


def fit(calling: Calling, draft: Draft) -> int:
    return leaning(draft.choices["traits"], calling.traits, draft.choices["skills"], calling.skills)


def basics(calling: Calling, draft: Draft) -> Iterator[Idea]:
    """No d4s, the tools of the trade, and one edge of each kind."""
    for trait in tables.TRAITS:
        if (rank := draft.choices["traits"][trait]) < (3 if trait in calling.traits else 2):
            yield Idea(f"traits.{trait}", rank + 1)
    # The Master's list rules: a calling's skill is used only while it is on it.
    skills = [name for name in calling.skills if name in draft.house_rules["skills"]]
    yield from new_rows(draft, "skills", skills)
    for kind, names in [("sharp", tables.OUR_SHARP_EDGES), ("rough", tables.OUR_ROUGH_EDGES)]:
        if not draft.choices[f"{kind}_edges"]:
            yield from (Idea(f"{kind}_edges", {"name": name, "uses": 2}) for name in names)


def specialities(calling: Calling, draft: Draft) -> Iterator[Idea]:
    for trait in tables.TRAITS:
        favoured = trait in calling.traits
        yield from step_up(draft, f"traits.{trait}", 5 if favoured else 3, 2 if favoured else 0.7)
        yield from step_up(draft, f"training.{trait}", 2 if favoured else 1, 1)
    for place, skill in enumerate(draft.choices["skills"][:8]):
        yield from step_up(draft, f"skills.{skill['id']}.level", 4, 4 / (place + 1))
    for edge in draft.choices["sharp_edges"][:2]:
        yield from step_up(draft, f"sharp_edges.{edge['id']}.magnitude", 3, 1)


def anything(draft: Draft) -> Iterator[Idea]:
    """Whatever uses up the last points."""
    yield from new_rows(draft, "skills", draft.house_rules["skills"])
    for trait in tables.TRAITS:
        yield from step_up(draft, f"traits.{trait}", 5, 4)
        yield from step_up(draft, f"training.{trait}", 5, 1)
    for skill in draft.choices["skills"][:40]:
        yield from step_up(draft, f"skills.{skill['id']}.level", 5, 4)
    for kind in ("sharp_edges", "rough_edges"):
        for edge in draft.choices[kind][:5]:
            yield from step_up(draft, f"{kind}.{edge['id']}.uses", 5, 1)

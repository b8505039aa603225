"""Finish for me. The names are ours."""

from collections.abc import Iterator

from systems.dice import Dice
from systems.finish import Idea, attempt, fill, grow, step_up
from systems.game import Draft
from systems.t13 import tables
from systems.t13.facets import FACETS, PAIRS
from systems.t13.hero import Hero

NAMES = ["Anouk", "Bram", "Cass", "Ezra", "Ines", "Juno", "Kit", "Mirela", "Odile", "Pip", "Tobias"]
FACET_OF = {name: facet for facet, names in tables.OUR_PROFICIENCIES.items() for name in names}


def finish(draft: Draft, dice: Dice) -> Draft:
    untouched = not (draft.choices["handicaps"] or draft.choices["proficiencies"])
    draft = fill(draft, dice, "name", NAMES)
    for choice in ("personality", "core"):
        draft = fill(draft, dice, choice, list(FACETS))
    if untouched and not draft.grants.paid and not any(draft.choices["facets"].values()):
        draft = lean_facets(draft, dice)
    for path in ["", *(f"alternates.{row['id']}." for row in draft.choices["alternates"])]:
        draft = complete(draft, dice, path)
    draft = add_skill(grow(draft, dice, proficiencies), dice)
    return grow(draft, dice, picks if draft.choices["lite"] else proficiencies)


def lean_facets(draft: Draft, dice: Dice) -> Draft:
    """Towards the Personality and the Core, and a little either way elsewhere."""
    favoured = {draft.choices["personality"], draft.choices["core"]}
    for key, (yang, yin) in PAIRS.items():
        lean = -4 if yang in favoured else 4 if yin in favoured else dice.random.randint(-2, 2)
        draft = attempt(draft, Idea(f"facets.{key}", lean)) or draft
    return draft


def complete(draft: Draft, dice: Dice, path: str) -> Draft:
    """Fill in one Personality Annex's blanks, and give it the usual number of Handicaps."""
    hero = Hero(draft.choices, draft.house_rules)
    for choice in ("personality", "core"):
        draft = fill(draft, dice, path + choice, list(FACETS))
    for row in draft.get(f"{path}proficiencies"):
        known = [FACET_OF[row["name"]]] if row["name"] in FACET_OF else list(FACETS)
        draft = fill(draft, dice, f"{path}proficiencies.{row['id']}.facet", known)
    handicaps = draft.get(f"{path}handicaps")
    for row in handicaps:
        roomy = [facet for facet in FACETS if hero.handicap_limit(facet) >= row["boon"]]
        draft = fill(draft, dice, f"{path}handicaps.{row['id']}.facet", roomy)
    missing = max(hero.type.usual_handicaps - sum(not row["resolved"] for row in handicaps), 0)
    for facet in dice.random.sample(list(FACETS), missing):
        boon = min(hero.handicap_limit(facet), dice.random.randint(8, 13))
        draft = draft.add(f"{path}handicaps", name=FACETS[facet].handicap, facet=facet, boon=boon)
    return draft


def proficiencies(draft: Draft) -> Iterator[Idea]:
    rows, stats = draft.choices["proficiencies"], draft.sheet.stats
    if len(rows) < (3 if draft.choices["lite"] else int(stats["proficiency_slots"])):
        taken = {row["name"].casefold() for row in rows}
        for name, facet in FACET_OF.items():
            if name.casefold() not in taken:
                yield Idea("proficiencies", {"name": name, "facet": facet}, int(stats[facet]) ** 3)


def picks(draft: Draft) -> Iterator[Idea]:
    for row in draft.choices["proficiencies"]:
        yield from step_up(draft, f"proficiencies.{row['id']}.picks", max(tables.LITE_BOON))


def add_skill(draft: Draft, dice: Dice) -> Draft:
    """Skills from pairs of Proficiencies, while the Chi lasts."""
    names = [row["name"] for row in draft.choices["proficiencies"]]
    if draft.choices["lite"] or draft.choices["annexes"]:
        return draft
    for root, channel in zip(names[::2], names[1::2], strict=False):
        skill = {"name": f"{root} at its best"[:120], "root": root, "channel": channel}
        draft = attempt(draft, Idea("annexes", skill)) or draft
    return draft

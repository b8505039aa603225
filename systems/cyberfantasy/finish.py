"""Finish for me. What suits each job, and the names, are ours."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from systems.cyberfantasy import gear, tables, validators
from systems.dice import Dice
from systems.edits import from_catalogue
from systems.finish import Idea, attempt, fill, grow, leaning, new_rows, step_up
from systems.forms import Values
from systems.game import Draft
from systems.names import by_name


class Calling(NamedTuple):
    stats: tuple[str, ...]
    skills: tuple[str, ...]
    gear: tuple[str, ...]


CALLINGS = {
    "zerk": Calling(
        ("agility", "brawn", "grit"),
        ("Melee", "Athletics", "Intimidation", "Brawling", "Survival"),
        ("Wired Nerves", "Dermal Plating", "Pit Fighter", "Chain Axe", "Armoured Jacket"),
    ),
    "bouncer": Calling(
        ("brawn", "panache", "intuition"),
        ("Brawling", "Intimidation", "Perception", "Firearms", "Streetwise"),
        ("Kestrel Optics", "Iron Mind", "Medium Combat Armour", "Combat Barricade", "Pistol"),
    ),
    "slicer": Calling(
        ("smarts", "wits", "agility"),
        ("Hacking", "Tech", "Stealth", "Driving"),
        ("NeuraCore", "Cortex Cache", "Netcraft", "Slicing Deck", "Flickerfield", "Pistol"),
    ),
    "hexwright": Calling(
        ("hokum", "smarts", "wyrd"),
        ("Arcana", "Tech", "Perception", "Medicine"),
        ("Mana Capacitor", "Lexiturgy", "Magic Wand", "Flickerfield"),
    ),
    "spirit broker": Calling(
        ("hokum", "intuition", "panache"),
        ("Spirit Lore", "Negotiation", "Perception", "Medicine", "Survival"),
        ("Velvet Larynx", "Animism", "Warding Charm", "Ghostweave Cloak", "Trauma Kit"),
    ),
    "fixer": Calling(
        ("panache", "wits", "grit"),
        ("Negotiation", "Streetwise", "Deception", "Firearms", "Driving"),
        ("Calm Pump", "Iron Mind", "Tailored Suit", "Chrome Revolver", "Flickerfield"),
    ),
}
# For a job of the GM's own: the stats that go with its best pool.
STATS_FOR_POOL = {
    "health": ("brawn", "agility", "intuition"),
    "mana": ("hokum", "smarts", "intuition"),
    "strain": ("panache", "wits", "smarts"),
}
NAMES = [
    "Ash Meridian", "Brick Okonkwo", "Cinder Vale", "Dex Halloran", "Echo Tamura", "Glitch Moreau",
    "Juno Kask", "Lumen Adeyemi", "Nix Calloway", "Rook Petrenko", "Sable Quist", "Vesper Nakai",
]  # fmt: skip
MOST_SKILLS = 20


def finish(draft: Draft, dice: Dice) -> Draft:
    draft = fill(draft, dice, "name", NAMES)
    races, jobs = (shuffled(dice, draft.house_rules[table]) for table in ("races", "jobs"))
    draft = choose(draft, "race", races)
    draft = choose(draft, "job", sorted(jobs, key=lambda job: -fit(calling_for(job), draft)))
    job = by_name(jobs).get(draft.choices["job"].casefold(), jobs[0])
    calling = calling_for(job)
    for ideas in (needs, partial(basics, calling), partial(strengths, calling), any_stat):
        draft = grow(draft, dice, ideas)
    if draft.grants.stage == "creation":
        draft = equip(draft, dice, calling)
    draft = grow(draft, dice, partial(trade, calling))
    draft = grow(draft, dice, ranks)
    return grow(draft, dice, any_skill)


def shuffled(dice: Dice, rows: list[Values]) -> list[Values]:
    return dice.random.sample(rows, len(rows))


def choose(draft: Draft, path: str, rows: Iterable[Values]) -> Draft:
    """Fill a blank race or job with the first that breaks no rule."""
    if draft.get(path):
        return draft
    return next(filter(None, (attempt(draft, Idea(path, row["name"])) for row in rows)), draft)


def calling_for(job: Values) -> Calling:
    best_pool = max(STATS_FOR_POOL, key=lambda pool: job[pool])
    return CALLINGS.get(job["name"].casefold(), Calling(STATS_FOR_POOL[best_pool], (), ()))


def fit(calling: Calling, draft: Draft) -> int:
    rows = draft.choices["skills"] + draft.choices["gear"]
    return leaning(draft.choices["stats"], calling.stats, rows, calling.skills + calling.gear)


def raise_stat(draft: Draft, stat: str, up_to: int, weight: float = 1) -> Iterator[Idea]:
    highest = validators.highest_stat(draft.house_rules, draft.grants.stage == "advancement")
    return step_up(draft, f"stats.{stat}", min(up_to, highest), weight)


def needs(draft: Draft) -> Iterator[Idea]:
    """What the house rules, and the skills and cyberware already chosen, call for."""
    broken = {error.rule for error in draft.sheet.errors}
    for stat in tables.STATS:
        yield from raise_stat(draft, stat, draft.house_rules["lowest_stat"], 1000)
    if "skill_rank_maximum" in broken:
        yield from raise_stat(draft, "smarts", tables.HIGHEST_STAT)
    if "hardpoints_budget" in broken:
        yield from raise_stat(draft, "brawn", tables.HIGHEST_STAT)
        yield from raise_stat(draft, "panache", tables.HIGHEST_STAT)


def basics(calling: Calling, draft: Draft) -> Iterator[Idea]:
    for stat in tables.STATS:
        enough = 6 if stat in calling.stats else 3 if stat == "smarts" else 2
        yield from raise_stat(draft, stat, enough)


def strengths(calling: Calling, draft: Draft) -> Iterator[Idea]:
    for stat in tables.STATS:
        favoured = stat in calling.stats
        yield from raise_stat(draft, stat, 9 if favoured else 5, 2 if favoured else 1)


def any_stat(draft: Draft) -> Iterator[Idea]:
    for stat in tables.STATS:
        yield from raise_stat(draft, stat, tables.HIGHEST_STAT)


def equip(draft: Draft, dice: Dice, calling: Calling) -> Draft:
    """For each kind of gear that the player has none of: the job's, or else any one piece."""
    catalogue = draft.house_rules["catalogue"]
    has = {row["kind"] for row in gear.owned(draft.choices["gear"], by_name(catalogue))}
    for kind in tables.KINDS:
        if kind not in has:
            on_offer = [row for row in shuffled(dice, catalogue) if row["kind"] == kind]
            for row in [row for row in on_offer if row["name"] in calling.gear] or on_offer[:1]:
                draft = attempt(draft, Idea("gear", from_catalogue(row))) or draft
    return draft


def trade(calling: Calling, draft: Draft) -> Iterator[Idea]:
    """The skills of the job, while they are on the GM's list."""
    listed = draft.house_rules["skills"]
    if len(draft.choices["skills"]) < 5:
        suited = [name for name in calling.skills if name in listed]
        yield from new_rows(draft, "skills", suited or listed)


def ranks(draft: Draft) -> Iterator[Idea]:
    for skill in draft.choices["skills"][:MOST_SKILLS]:
        yield from step_up(draft, f"skills.{skill['id']}.ranks", tables.HIGHEST_STAT, 20)


def any_skill(draft: Draft) -> Iterator[Idea]:
    """Whatever uses up the last ranks."""
    yield from ranks(draft)
    if len(draft.choices["skills"]) < MOST_SKILLS:
        yield from new_rows(draft, "skills", draft.house_rules["skills"] or tables.AUTHORS_SKILLS)

"""Where things stand on the sheet."""

from functools import lru_cache

from systems.forms import Values
from systems.sheet import Row
from systems.t13 import figures, geometry, iching, omens, tables
from systems.t13.annexes import Annex
from systems.t13.boons import dice, value
from systems.t13.facets import FACETS, PAIRS, PHILOSOPHER, PRETENDER
from systems.t13.hero import Hero, Persona
from systems.t13.personality import handicap_name
from systems.worksheet import Worksheet

FACET_ROWS = tuple(
    Row(key, (f"{FACETS[yang].name} – {FACETS[yin].name}",), stats=(yang, yin))
    for key, (yang, yin) in PAIRS.items()
)
PERSONALITY_STATS = (
    "personality_value", "personality_boon", "personality_reduced", "sway_gain", "max_chi",
    "proficiency_slots", "annex_slots", "personality_dice",
)  # fmt: skip


def lay_out(sheet: Worksheet, hero: Hero, annexes: list[Annex], boons: dict[str, int]) -> None:
    choices, first = hero.choices, hero.first
    sheet.tagline(
        f"{'Lite ' * hero.lite}{hero.type.name}, aged {choices['age']}",
        FACETS[choices["formation"]].incarna,
        FACETS[first.personality].personality if first.personality else "",
        FACETS[first.core].core if first.core else "",
    )
    personality_annex(sheet, hero, first, boons)
    if annexes:
        rows = [annex_row(sheet, annex) for annex in annexes]
        sheet.section("annexes", "Annexes", columns=("Annex", "Dice", "Boon"), rows=rows)
    sheet.section("body", "Scale and limits", stats=("scale", "wound_slots", "max_yang", "max_yin"))
    if not hero.lite:
        sheet.section("facets", "Facets", columns=("Pair", "Yang", "Yin"), rows=FACET_ROWS)
    hexagrams = [figures.HEXAGRAMS[int(sheet.stats[key])] for key in iching.LINES]
    sheet.section("iching", "I-Ching", figures=hexagrams)
    sheet.section("condition", "Wounds and Sway", tracks=tracks(sheet), place="sheet")
    for alternate in hero.alternates:
        personality_annex(sheet, hero, alternate, boons)


def personality_annex(
    sheet: Worksheet, hero: Hero, persona: Persona, boons: dict[str, int]
) -> None:
    key, label, number = persona.key, persona.label, int(sheet.stats[persona.key("geometry")])
    letters = geometry.letters(persona.name, hero.house["letter_pairs"])
    sheet.section(
        key("geometry"),
        label("Geometry"),
        figures=[figures.GEOMETRIES[number]] if number else [],
        text=geometry.spelt_out(letters),
        empty="Type a name, and its letters add up to a Geometry.",
    )
    stats = [key(stat) for stat in PERSONALITY_STATS if key(stat) in sheet.stats]
    sheet.section(key("personality"), label("Personality Annex"), stats=stats, text=gift(persona))
    sheet.section(
        key("handicaps"),
        label("Handicaps"),
        columns=("Handicap", "Boon", "Value"),
        rows=handicap_rows(persona),
        empty="No Handicap yet.",
    )
    sheet.section(
        key("proficiencies"),
        label("Proficiencies"),
        columns=("Proficiency", "Boon", "Dice"),
        rows=proficiency_rows(hero, persona, boons),
        empty="No Proficiency yet.",
    )
    rows = sway_rows(sheet, persona, number)
    sheet.section(key("sway"), label("What earns Sway"), rows=rows, place="sheet")


def gift(persona: Persona) -> str:
    if not persona.core:
        return ""
    core, chosen = FACETS[persona.core], persona.choices["core_choice"]
    return f"{core.core}: {core.gift}{f' ({chosen})' if chosen and core.chosen else ''}."


def handicap_rows(persona: Persona) -> list[Row]:
    rows = []
    for row in persona.choices["handicaps"]:
        kind = FACETS[row["facet"]].handicap if row["facet"] and row["name"] else ""
        worth = str(value(row["boon"])) if row in persona.valued_handicaps else "–"
        cells = (handicap_name(row), str(row["boon"]), worth)
        rows.append(Row(row["id"], cells, "Resolved" if row["resolved"] else kind))
    return rows


def proficiency_rows(hero: Hero, persona: Persona, boons: dict[str, int]) -> list[Row]:
    if hero.lite:
        return [lite_row(row) for row in persona.proficiencies]
    return [
        proficiency_row(row["id"], row["name"], row["facet"], boons.get(row["facet"], 0))
        for row in persona.proficiencies
    ]


@lru_cache(maxsize=4096)
def proficiency_row(row_id: str, name: str, facet: str | None, boon: int) -> Row:
    if not facet:
        return Row(row_id, (name, "", ""))
    return Row(row_id, (name, str(boon), dice(boon)), FACETS[facet].name)


def lite_row(row: Values) -> Row:
    picks = row["picks"]
    cells = (row["name"], str(tables.LITE_BOON[picks]), tables.LITE_DICE[picks])
    return Row(row["id"], cells, f"×{picks}")


def annex_row(sheet: Worksheet, annex: Annex) -> Row:
    parts = ", ".join(f"{role} {name}" for role, _, name in annex.parts if name)
    cells = (annex.name, dice(int(sheet.stats[annex.key])))
    return Row(annex.key, cells, f"{tables.ANNEX_KINDS[annex.kind].name}: {parts}", (annex.key,))


def sway_rows(sheet: Worksheet, persona: Persona, number: int) -> list[Row]:
    """Each is worth the Sway gained."""
    earns = []
    if shape := omens.GEOMETRIES.get(number):
        sway = f"Chi for {shape.chi_for}. Yang for being {shape.yang_for_being}."
        earns.append((shape.name, f"{sway} Yin for being {shape.yin_for_being}."))
    second = persona.choices["second_personality"] if persona.core == PRETENDER else None
    for facet in filter(None, [persona.personality, second]):
        earns.append((FACETS[facet].personality, f"Chi for {FACETS[facet].earns_for}."))
    if persona.core and FACETS[persona.core].gift.startswith("Earns"):
        earns.append((FACETS[persona.core].core, f"{FACETS[persona.core].gift}."))
    extra = persona.choices["extra_hexagram"] if persona.core == PHILOSOPHER else None
    for cast in filter(None, [*(int(sheet.stats[key]) for key in iching.LINES), extra]):
        hexagram = omens.HEXAGRAMS[int(cast)]
        earns.append((hexagram.name, f"{hexagram.gains} for {hexagram.earned_for}."))
    return [Row(str(place), (name,), how) for place, (name, how) in enumerate(dict.fromkeys(earns))]


def tracks(sheet: Worksheet) -> list[str]:
    limits = dict.fromkeys(tables.WOUNDS, "wound_slots") | {
        pool: f"max_{pool}" for pool in tables.POOLS
    }
    return [
        sheet.track(key, key.capitalize(), int(sheet.stats[limit]), fills=True)
        for key, limit in limits.items()
    ]

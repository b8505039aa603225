"""What makes a character illegal."""

from collections import Counter
from itertools import compress

from systems.forms import Values
from systems.t13 import tables
from systems.t13.annexes import Annex
from systems.t13.boons import reduced
from systems.t13.facets import FACETS, SENSOR, TRAVELLER
from systems.t13.hero import Hero, Persona
from systems.t13.personality import handicap_name
from systems.validators import check_names
from systems.worksheet import Worksheet


def check(sheet: Worksheet, hero: Hero, annexes: list[Annex], boons: dict[str, int]) -> None:
    check_scale(sheet, hero)
    check_alternates(sheet, hero)
    for persona in hero.personas:
        check_personality(sheet, hero, persona)
        check_handicaps(sheet, hero, persona)
        check_names(sheet, f"{persona.path}proficiencies", persona.proficiencies, "Proficiency")
        if not hero.lite:
            check_proficiencies(sheet, persona, boons, len(annexes) if persona is hero.first else 0)
    for annex in annexes:
        check_parts(sheet, hero, annex)
    check_free_annex(sheet, hero, [annex for annex in annexes if annex.free], boons)
    if not all(annex.is_approved(sheet.grants) for annex in annexes):
        check_annex_counts(sheet, hero, annexes)


def check_scale(sheet: Worksheet, hero: Hero) -> None:
    count = len(hero.choices["handicaps"])
    if hero.scale > count and not sheet.was_approved("extra_scale", hero.bought_scale):
        message = f"Scale {hero.scale} needs as many Handicaps, and there are {count}."
        sheet.error("extra_scale", "scale_above_handicaps", message)


def check_alternates(sheet: Worksheet, hero: Hero) -> None:
    if hero.alternates and hero.type.tier == "grunt":
        sheet.error("alternates", "alternates", f"A {hero.type.name} can't have Alternates.")
    check_names(sheet, "alternates", [each.choices for each in hero.alternates], "Alternate")
    if hero.lite and (hero.choices["annexes"] or hero.choices["alternates"]):
        sheet.warning("lite", "Annexes and Alternates are kept, but a Lite character ignores them.")


def check_personality(sheet: Worksheet, hero: Hero, persona: Persona) -> None:
    for choice in ("personality", "core"):
        if not persona.choices[choice]:
            path, message = persona.path + choice, f"Choose a {persona.label(choice.capitalize())}."
            if hero.lite:
                sheet.warning(path, message)
            else:
                sheet.error(path, f"no_{choice}", message)


def check_handicaps(sheet: Worksheet, hero: Hero, persona: Persona) -> None:
    path, count, kind = f"{persona.path}handicaps", len(persona.handicaps), hero.type
    name = "Lite character" if hero.lite else kind.name
    most = tables.LITE_MOST_HANDICAPS if hero.lite else kind.most_handicaps
    if not count:
        sheet.error(path, "no_handicap", f"Add a {persona.label('Handicap')}.")
    elif count > most:
        sheet.error(path, "most_handicaps", f"A {name} has at most {most} Handicaps.")
    elif count < kind.usual_handicaps and not hero.lite:
        sheet.warning(path, f"A {name} usually starts with {kind.usual_handicaps} Handicaps.")
    for row in persona.handicaps:
        check_handicap(sheet, hero, f"{path}.{row['id']}", row)


def check_handicap(sheet: Worksheet, hero: Hero, path: str, row: Values) -> None:
    if not (facet := row["facet"]):
        message = f"Choose what kind of Handicap “{handicap_name(row)}” is."
        sheet.error(f"{path}.facet", "no_facet", message)
    elif row["boon"] > (limit := hero.handicap_limit(facet)):
        message = f"{handicap_name(row)} can't pass your {FACETS[facet].name} Boon of {limit}."
        sheet.error(f"{path}.boon", "handicap_above_facet", message)


def check_proficiencies(
    sheet: Worksheet, persona: Persona, boons: dict[str, int], annexes: int
) -> None:
    path, rows = f"{persona.path}proficiencies", persona.proficiencies
    is_new = sheet.each(path, rows, check_proficiency)
    new = list(compress(rows, is_new))
    spare = max(int(sheet.stats[persona.key("annex_slots")]) - annexes, 0)
    if new and len(rows) > (room := int(sheet.stats[persona.key("proficiency_slots")]) + spare):
        message = f"There is room for {room} Proficiencies, spare Annex slots included."
        sheet.error(path, "proficiency_slots", message)
    if not (growing := {row["facet"] for row in new}):
        return
    for facet, count in Counter([row["facet"] for row in rows]).items():
        if facet and facet in growing and count > (most := reduced(boons[facet])):
            message = f"{FACETS[facet].name} {boons[facet]} gives at most {most} Proficiencies."
            sheet.error(path, "proficiencies_from_facet", message)


def check_proficiency(sheet: Worksheet, path: str, row: Values) -> bool:
    """Gives whether it is new since approval."""
    if not row["facet"]:
        sheet.error(
            f"{path}.facet", "no_facet", f"Choose the Facet that “{row['name']}” comes from."
        )
    return path not in sheet.grants.paid


def check_parts(sheet: Worksheet, hero: Hero, annex: Annex) -> None:
    used = set()
    for role, path, name in annex.parts:
        if not name:
            sheet.error(path, "annex_part", f"{annex.name} needs a Proficiency as its {role}.")
        elif name.casefold() not in annex.facet_of:
            sheet.error(path, "annex_part", f"“{name}” isn't one of your Proficiencies.")
        elif name.casefold() in used:
            sheet.error(path, "annex_part_twice", f"{annex.name} uses “{name}” twice.")
        used.add(name.casefold())
    if annex.is_approved(sheet.grants):
        return
    handicaps, kind = len(hero.first.handicaps), tables.ANNEX_KINDS[annex.kind].name
    umbrals, nimbeds = {"talent": (1, 2), "power": (handicaps, handicaps)}.get(annex.kind, (0, 0))
    for key, most in (("umbrals", umbrals), ("nimbeds", nimbeds)):
        if len(annex.row[key]) > most:
            message = f"{annex.name} is a {kind}, and has room for {most} of its {key.title()}."
            sheet.error(f"{annex.path}.{key}", "annex_shape", message)
    if annex.kind == "talent" and not annex.row["umbrals"]:
        sheet.error(f"{annex.path}.umbrals", "annex_shape", f"{annex.name} needs one Umbral.")


def check_free_annex(
    sheet: Worksheet, hero: Hero, free: list[Annex], boons: dict[str, int]
) -> None:
    core = hero.first.core
    for place, annex in enumerate(free):
        path = f"{annex.path}.free"
        if place or core not in (SENSOR, TRAVELLER):
            sheet.error(path, "free_annex", "Only a Sensor or a Traveller has a free Annex: one.")
        elif boons[core] < tables.FREE_ANNEX_FROM_BOON.get(annex.kind, tables.HIGHEST_BOON + 1):
            message = f"{FACETS[core].name} {boons[core]} is too low for a free Annex of this kind."
            sheet.error(path, "free_annex", message)


def check_annex_counts(sheet: Worksheet, hero: Hero, annexes: list[Annex]) -> None:
    if len(annexes) > (slots := int(sheet.stats["annex_slots"])):
        sheet.error("annexes", "annex_slots", f"There is room for {slots} Annexes.")
    count = Counter(annex.kind for annex in annexes if not annex.free)
    largest = max((row["boon"] for row in hero.first.handicaps), default=0)
    limits = {
        "skill": (reduced(largest), "your largest Handicap's Boon, Reduced"),
        "talent": (count["skill"], "one for each Skill"),
        "power": (count["talent"] and reduced(count["talent"]), "your number of Talents, Reduced"),
        "super_skill": (int(hero.choices["type"] == "solo"), "one, and only for a Solo"),
    }
    for kind, (most, why) in limits.items():
        if count[kind] > most:
            message = f"{tables.ANNEX_KINDS[kind].name}s are limited to {most}: {why}."
            sheet.error("annexes", f"most_{kind}s", message)

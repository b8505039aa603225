"""Keeps what doesn't apply out of the builder, and says what each choice comes to."""

from collections.abc import Sequence

from systems.forms import Values
from systems.t13.annexes import Annex
from systems.t13.facets import FACETS, PHILOSOPHER, PRETENDER, SENSOR, TRAVELLER
from systems.t13.hero import Hero, Persona
from systems.worksheet import Worksheet


def advise(sheet: Worksheet, hero: Hero, annexes: list[Annex]) -> None:
    if hero.lite:
        sheet.hide("step:facets", "scale", "annex_box", "alternate_box")
    else:
        sheet.note("age", f"Scale {hero.age_scale}, which is added to every Facet.")
    if hero.type.tier == "grunt" and not hero.choices["alternates"]:
        sheet.hide("alternate_box")
    for persona in hero.personas:
        of_core(sheet, persona)
        of_lists(sheet, hero, persona)
    if annexes:
        names = sheet.memory.recall("names", as_options, hero.first.proficiencies)
        for annex in annexes:
            of_annex(sheet, hero, annex, names)


def as_options(proficiencies: list[Values]) -> Sequence[tuple[str, str]]:
    return tuple([(row["name"], row["name"]) for row in proficiencies if row["name"]])


def of_core(sheet: Worksheet, persona: Persona) -> None:
    path, core = persona.path, persona.core
    if core and FACETS[core].chosen:
        sheet.note(f"{path}core_choice", f"Name the {FACETS[core].chosen}.")
    else:
        sheet.hide(f"{path}core_choice")
    if core != PRETENDER:
        sheet.hide(f"{path}second_personality")
    if core != PHILOSOPHER:
        sheet.hide(f"{path}extra_hexagram")


def of_lists(sheet: Worksheet, hero: Hero, persona: Persona) -> None:
    newcomer = hero.choices["type"] == "grunt" and not (sheet.advancing or hero.bought_scale)
    for row in persona.choices["handicaps"]:
        path = f"{persona.path}handicaps.{row['id']}"
        if row["facet"]:
            sheet.note(f"{path}.boon", f"Up to {hero.handicap_limit(row['facet'])}.")
        if newcomer and not row["resolved"]:
            sheet.hide(f"{path}.resolved")
    path, unused = f"{persona.path}proficiencies", "facet" if hero.lite else "picks"
    sheet.each(path, persona.proficiencies, hide_column, unused)


def hide_column(sheet: Worksheet, path: str, row: Values, key: str) -> None:
    sheet.hide(f"{path}.{key}")


def of_annex(sheet: Worksheet, hero: Hero, annex: Annex, names: Sequence[tuple[str, str]]) -> None:
    for _, path, _ in annex.parts:
        sheet.offer(path, names)
    if annex.kind in ("skill", "super_skill"):
        sheet.hide(*(f"{annex.path}.{key}" for key in ("umbrals", "nimbeds") if not annex.row[key]))
    if not annex.free and hero.first.core not in (SENSOR, TRAVELLER):
        sheet.hide(f"{annex.path}.free")

"""What follows from a character's choices. prices.py has what they cost."""

from systems.forms import Values
from systems.sheet import Stat
from systems.sums import Term, at_least, at_most, look_up, note, plus
from systems.t13 import geometry, hints, iching, layout, prices, tables, validators
from systems.t13.annexes import Annex, annexes_of
from systems.t13.boons import as_boon, dice, double_reduced, reduced, value
from systems.t13.facets import FACETS, YANG, YIN
from systems.t13.hero import Hero, Persona
from systems.t13.personality import handicap_values, maximum_chi, personality_values, sway_gain
from systems.worksheet import Worksheet

A_BOON = (at_least(1), at_most(tables.HIGHEST_BOON))
A_VALUE = (at_least(0), at_most(tables.HIGHEST_VALUE))
A_COUNT = (at_least(0),)


def compute(sheet: Worksheet, choices: Values, house: Values) -> None:
    hero = Hero(choices, house)
    annexes = annexes_of(sheet, hero)
    prices.pay(sheet, hero, annexes)

    boons = sheet.part(facets, hero.base, scale(sheet, hero))
    sheet.part(iching.cast, boons, choices["broken_lines"])
    for annex in annexes:
        annex_boon(sheet, annex, boons, house["boon_rounding"])
    for persona in hero.personas:
        geometry.work_out(sheet, persona, house["letter_pairs"])
    if hero.lite:
        lite_character(sheet, hero)
    else:
        full_character(sheet, hero, annexes, boons)

    validators.check(sheet, hero, annexes, boons)
    hints.advise(sheet, hero, annexes)
    layout.lay_out(sheet, hero, annexes, boons)


def scale(sheet: Worksheet, hero: Hero) -> Stat:
    if hero.lite:
        return sheet.stat("scale", "Scale", note("A Lite character's Facets are all 13"))
    age = plus(hero.age_scale, f"Aged {hero.choices['age']}")
    bought = plus(hero.bought_scale, "Bought with Chi") if hero.bought_scale else None
    return sheet.stat("scale", "Scale", age, bought)


def facets(sheet: Worksheet, bases: dict[str, int], scale: Stat) -> dict[str, int]:
    """Each Facet's Boon, adjustments and all."""
    by_scale = plus(scale.value, "Scale") if scale.value else None
    return {
        key: int(sheet.stat(key, FACETS[key].name, plus(base, "Base Boon"), by_scale, then=A_BOON))
        for key, base in bases.items()
    }


def annex_boon(sheet: Worksheet, annex: Annex, boons: dict[str, int], rounding: str) -> None:
    sheet.stat(annex.key, f"{annex.name} Boon", *annex.boon(boons, rounding), then=A_BOON)


def full_character(
    sheet: Worksheet, hero: Hero, annexes: list[Annex], boons: dict[str, int]
) -> None:
    formation = sheet.stats[hero.choices["formation"]]
    sheet.stat("wound_slots", "Wounds per level", formation, reducing(formation), then=A_COUNT)
    sheet.stat("max_yang", "Maximum Yang", *(sheet.stats[key] for key in YANG), then=A_COUNT)
    sheet.stat("max_yin", "Maximum Yin", *(sheet.stats[key] for key in YIN), then=A_COUNT)
    for persona in hero.personas:
        boon = personality_annex(sheet, hero, persona, personality_values(persona, boons))
        slots(sheet, persona, boon, annexes if persona is hero.first else [])


def lite_character(sheet: Worksheet, hero: Hero) -> None:
    handicaps = handicap_values(hero.first)
    picked = [(p["name"], tables.LITE_BOON[p["picks"]]) for p in hero.first.proficiencies]
    proficiencies = [plus(value(boon), f"Value of {name}, Boon {boon}") for name, boon in picked]
    best = plus(max((boon for _, boon in picked), default=0), "Highest Proficiency's Boon")
    wounds = plus(tables.LITE_WOUND_SLOTS, "A Lite character")
    sheet.stat("wound_slots", "Wounds per level", wounds, then=A_COUNT)
    sheet.stat("max_yang", "Maximum Yang", *proficiencies, then=A_COUNT)
    sheet.stat("max_yin", "Maximum Yin", *handicaps, then=A_COUNT)
    personality_annex(sheet, hero, hero.first, handicaps, best)


def personality_annex(
    sheet: Worksheet, hero: Hero, persona: Persona, values: list[Term], extra: Term | None = None
) -> Stat:
    """Its Value, its Boon, and the Sway that they let the character gain and store."""
    key, label, rounding = persona.key, persona.label, hero.house["boon_rounding"]
    worth = sheet.stat(key("personality_value"), label("Personality Value"), *values, then=A_VALUE)
    boon = sheet.stat(
        key("personality_boon"),
        label("Personality Boon"),
        worth,
        look_up(as_boon(int(worth), rounding), f"That Value as a Boon, rounded {rounding}"),
        extra,
        then=(at_least(1),),
    )
    sheet.stat(key("personality_reduced"), label("Reduced Boon"), boon, reducing(boon))
    sheet.word(key("personality_dice"), label("Dice"), dice(int(boon)), f"For Boon {boon.value}")
    gain = sway_gain(hero.type, int(boon))
    sheet.stat(key("sway_gain"), label("Sway gained"), *gain, then=A_COUNT)
    chi = maximum_chi(hero.type, int(worth), int(boon))
    sheet.stat(key("max_chi"), label("Maximum Chi"), *chi, then=A_COUNT)
    return boon


def slots(sheet: Worksheet, persona: Persona, boon: Stat, annexes: list[Annex]) -> None:
    key, label, of_boon = persona.key, persona.label, reducing(boon)
    sheet.stat(key("annex_slots"), label("Annex slots"), boon, of_boon, then=A_COUNT)
    sheet.stat(
        key("proficiency_slots"),
        label("Proficiency slots"),
        boon,
        of_boon,
        *(slots_from(annex, int(sheet.stats[annex.key])) for annex in annexes),
        then=A_COUNT,
    )


def slots_from(annex: Annex, boon: int) -> Term:
    count = max(double_reduced(boon), tables.FEWEST_SLOTS_FROM_ANNEX)
    return plus(count, f"{annex.name}: Boon {boon} Double Reduced, and at least 2")


def reducing(stat: Stat) -> Term:
    return look_up(reduced(int(stat)), "Reduced: the largest Boon with a Value no more than that")

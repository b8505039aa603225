"""Geometry: the number of a name."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

from systems.sums import Term, at_least, at_most, look_up, note, plus
from systems.t13 import omens, tables
from systems.t13.hero import Persona
from systems.worksheet import Worksheet

NUMBERS = {part: number for number, parts in tables.LETTERS.items() for part in parts.split()}
LETTER = re.compile("[a-z]")
PAIR_OR_LETTER = re.compile("|".join(sorted(NUMBERS, key=len, reverse=True)))
HIGHEST = at_most(tables.HIGHEST_GEOMETRY)


@lru_cache(maxsize=1024)
def letters(name: str, pairs: bool) -> tuple[Term, ...]:
    """Each letter that counts, in the Latin alphabet, with its number."""
    # Symbols go first, or they would be spelt out as words.
    written = "".join(c if unicodedata.category(c)[0] in "LM" else " " for c in name)
    parts = (PAIR_OR_LETTER if pairs else LETTER).findall(anyascii(written).lower())
    return tuple(plus(NUMBERS[part], part.capitalize()) for part in parts)


def totals(counted: tuple[Term, ...]) -> list[int]:
    """The sum of the letters, then of its digits for as long as it is above 13."""
    found = [int(sum(letter.amount for letter in counted))]
    while found[-1] > tables.HIGHEST_GEOMETRY:
        found.append(digit_sum(found[-1]))
    return found


def spelt_out(counted: tuple[Term, ...]) -> str:
    """As "D 4 + E 5 + S 6 + I 1 = 16 → 7"."""
    letters = " + ".join(f"{letter.label}\u00a0{letter.amount}" for letter in counted)
    return letters and f"{letters} = {' → '.join(map(str, totals(counted)))}"


def digit_sum(number: int) -> int:
    return sum(map(int, str(number)))


def digits_added(number: int, why: str) -> Term:
    return look_up(digit_sum(number), f"{why}: {' + '.join(str(number))}")


def work_out(sheet: Worksheet, persona: Persona, pairs: bool) -> None:
    counted = letters(persona.name, pairs)
    *too_high, number = totals(counted)
    simpler = number >= 10 and persona.choices["simple_geometry"]
    sheet.stat(
        persona.key("geometry"),
        persona.label("Geometry"),
        *counted or [note("There are no letters to count yet")],
        *(digits_added(total, "Above 13, so add its digits") for total in too_high),
        digits_added(number, "The simpler Geometry") if simpler else None,
        then=(at_least(1 if counted else 0), HIGHEST),
        face=lambda number: "" if number else "–",
    )
    if number >= 10:
        simple, name = digit_sum(number), omens.GEOMETRIES[digit_sum(number)].name
        sheet.note(f"{persona.path}simple_geometry", f"{number} may become {simple}, the {name}.")
    else:
        sheet.hide(f"{persona.path}simple_geometry")

"""The sums of a Personality Annex, which both the sheet and the price of Scale use."""

from systems.forms import Values
from systems.sums import Term, look_up, plus
from systems.t13.boons import double_reduced, reduced, value
from systems.t13.facets import FACETS
from systems.t13.hero import Persona
from systems.t13.tables import CharacterType


def personality_values(persona: Persona, boons: dict[str, int]) -> list[Term]:
    """The Values of the Personality's Facet, the Core's Facet and each Handicap."""
    facets = [
        plus(value(boons[facet]), f"Value of the {role}, {FACETS[facet].name} {boons[facet]}")
        for role, facet in [("Personality", persona.personality), ("Core", persona.core)]
        if facet
    ]
    return facets + handicap_values(persona)


def handicap_values(persona: Persona) -> list[Term]:
    return [
        plus(value(row["boon"]), f"Value of {handicap_name(row)}, Boon {row['boon']}")
        for row in persona.valued_handicaps
    ]


def handicap_name(row: Values) -> str:
    """A Handicap that the player hasn't named goes by its kind."""
    return row["name"] or (FACETS[row["facet"]].handicap if row["facet"] else "Handicap")


def sway_gain(kind: CharacterType, boon: int) -> list[Term]:
    terms = [plus(boon, "Personality Boon")]
    if kind.tier == "grunt":
        terms.append(look_up(double_reduced(boon), f"Double Reduced, for a {kind.name}"))
    elif kind.tier == "mercari":
        terms.append(look_up(reduced(boon), f"Reduced, for a {kind.name}"))
    return terms


def maximum_chi(kind: CharacterType, personality_value: int, boon: int) -> list[Term]:
    if kind.tier == "grunt":
        return [plus(boon, "Personality Boon")]
    terms = [plus(personality_value, "Personality Value")]
    if kind.tier == "solo":
        terms.append(look_up(value(personality_value), "Super-Value: the Value of that Value"))
    return terms

"""Annexes: Skills, Talents and Powers, built from Proficiencies."""

from collections import Counter
from operator import itemgetter

from systems.forms import Values
from systems.grants import Grants
from systems.sums import Term, at_least, look_up, minus, plus, replay
from systems.t13 import tables
from systems.t13.boons import as_boon, value
from systems.t13.facets import FACETS
from systems.t13.hero import Hero
from systems.worksheet import Worksheet


class Annex:
    def __init__(self, row: Values, facet_of: dict[str, str | None]) -> None:
        """`facet_of` has the character's Proficiencies, by folded name."""
        self.row, self.facet_of = row, facet_of
        self.key, self.path = f"annex:{row['id']}", f"annexes.{row['id']}"
        self.kind: str = row["kind"]
        self.free: bool = row["free"]
        self.name: str = row["name"] or tables.ANNEX_KINDS[self.kind].name
        # Each as (role, path, the Proficiency's name).
        self.parts = [
            ("Root", f"{self.path}.root", row["root"]),
            ("Channel", f"{self.path}.channel", row["channel"]),
            *(("Umbral", f"{self.path}.umbrals.{u['id']}.name", u["name"]) for u in row["umbrals"]),
            *(("Nimbed", f"{self.path}.nimbeds.{n['id']}.name", n["name"]) for n in row["nimbeds"]),
        ]
        # Each as (role, Facet), leaving out any that is flagged as missing.
        self.facets = [
            (role, facet)
            for role, _, name in self.parts
            if (facet := facet_of.get(name.casefold()))
        ]
        # All that sets its price. An approved Annex is the same Annex while this holds.
        self.recipe = {self.kind: 1, "free": int(self.free), **Counter(map("_".join, self.facets))}

    def is_approved(self, grants: Grants) -> bool:
        return self.path in grants.paid and bool(grants.paid[self.path].level == self.recipe)

    def boon(self, boons: dict[str, int], rounding: str) -> list[Term]:
        """The Values of its Root, Channel and Umbrals, as a Boon. A Super-Skill adds Boons."""
        parts = [
            (boons[facet], f"{role}, {FACETS[facet].name} {boons[facet]}")
            for role, facet in self.facets
            if role != "Nimbed"
        ]
        if self.kind == "super_skill":
            return [plus(boon, label) for boon, label in parts]
        values = [plus(value(boon), f"Value of the {label}") for boon, label in parts]
        boon = as_boon(int(replay(values)), rounding)
        return [*values, look_up(boon, f"That Value as a Boon, rounded {rounding}")]

    def price(self, hero: Hero) -> list[Term]:
        if self.free:
            return [plus(0, "the Core's gift")]
        kind = tables.ANNEX_KINDS[self.kind]
        terms = [
            plus(kind.price, kind.name),
            plus(replay(self.boon(hero.boons, hero.house["boon_rounding"])), "Boon"),
            plus(len(self.facets), "Proficiencies"),
        ]
        for role, facet in self.facets:
            if role == "Nimbed":
                terms.append(plus(hero.boons[facet], "Nimbed"))
            elif role == "Umbral":
                terms.append(minus(hero.base[facet], "Umbral"))
        return [*terms, at_least(kind.price if hero.house["least_annex_price"] else 0)]


def annexes_of(sheet: Worksheet, hero: Hero) -> list[Annex]:
    if hero.lite or not hero.choices["annexes"]:
        return []
    facet_of = sheet.memory.recall("facet_of", facets_by_name, hero.first.proficiencies)
    return [Annex(row, facet_of) for row in hero.choices["annexes"]]


def facets_by_name(proficiencies: list[Values]) -> dict[str, str | None]:
    # By id, so that even two of one name, which is an error, give one answer in any order.
    by_id = sorted(proficiencies, key=itemgetter("id"))
    return {row["name"].casefold(): row["facet"] for row in by_id if row["name"]}

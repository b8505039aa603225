"""The choices as the rules speak of them, before any adjustment."""

from systems.forms import Values
from systems.t13 import tables
from systems.t13.facets import PAIRS

# A pair's Yang and Yin base Boons. The last step either way is 26 against 1.
BOONS_BY_LEAN = {
    lean: (max(tables.USUAL_BOON - lean, 1), max(tables.USUAL_BOON + lean, 1))
    for lean in range(-13, 14)
}


class Persona:
    """One Personality Annex: the character's first, or an Alternate."""

    def __init__(self, choices: Values, house: Values, name: str, row_id: str = "") -> None:
        self.choices, self.name, self.row_id = choices, name, row_id
        self.path = f"alternates.{row_id}." if row_id else ""
        self.personality: str | None = choices["personality"]
        self.core: str | None = choices["core"]
        self.proficiencies: list[Values] = choices["proficiencies"]
        self.handicaps: list[Values] = [h for h in choices["handicaps"] if not h["resolved"]]
        self.valued_handicaps: list[Values] = (
            choices["handicaps"] if house["resolved_handicaps_count"] else self.handicaps
        )

    def key(self, stat: str) -> str:
        return f"{stat}:{self.row_id}" if self.row_id else stat

    def label(self, text: str) -> str:
        return f"{text} ({self.name or 'Alternate'})" if self.row_id else text


class Hero:
    def __init__(self, choices: Values, house: Values) -> None:
        self.choices, self.house = choices, house
        self.type = tables.TYPES[choices["type"]]
        self.lite: bool = choices["lite"]

        self.age_scale = 0 if self.lite else scale_at(choices["age"], house["adult_age"])
        self.bought_scale: int = 0 if self.lite else choices["extra_scale"]
        self.scale = self.age_scale + self.bought_scale

        self.leans: dict[str, int] = dict.fromkeys(PAIRS, 0) if self.lite else choices["facets"]
        self.base: dict[str, int] = {}
        for pair, (yang, yin) in PAIRS.items():
            self.base[yang], self.base[yin] = BOONS_BY_LEAN[self.leans[pair]]
        self.boons = {facet: scaled(boon, self.scale) for facet, boon in self.base.items()}

        self.first = Persona(choices, house, choices["known_as"] or choices["name"])
        self.alternates = [
            Persona(row, house, row["name"], row["id"])
            for row in choices["alternates"]
            if not self.lite
        ]
        self.personas = [self.first, *self.alternates]

    def handicap_limit(self, facet: str) -> int:
        if self.type.handicaps_pass_facet:
            return tables.HIGHEST_HANDICAP
        return (self.boons if self.house["scale_limits_handicaps"] else self.base)[facet]


def scale_at(age: int, adult_age: int) -> int:
    for oldest, scale in tables.SCALE_UP_TO_AGE.items():
        if age <= oldest:
            return scale
    return tables.YOUTH_SCALE if age < adult_age else 0


def scaled(base_boon: int, scale: int) -> int:
    return max(base_boon + scale, 1)

from typing import Any

from django.core.exceptions import ValidationError

from systems.controls import CARDS, NUMBER
from systems.fields import Flag, Named, Pick, Text, Whole
from systems.forms import CharacterForm, Form, Group, Rows, Values
from systems.names import as_key
from systems.t13 import omens, tables
from systems.t13.facets import FACETS, PAIRS
from systems.t13.hero import BOONS_BY_LEAN

PERSONALITIES = {key: f"{facet.personality} ({facet.name})" for key, facet in FACETS.items()}
CORES = {key: f"{facet.core} ({facet.name})" for key, facet in FACETS.items()}
EARNINGS = {key: f"Earns Chi for {facet.earns_for}." for key, facet in FACETS.items()}
GIFTS = {key: f"{facet.gift}." for key, facet in FACETS.items()}


class Lean(Whole):
    """A pair's slider: steps towards its Yin Facet, or below 0 towards its Yang."""

    def __init__(self, yang: str, yin: str) -> None:
        self.facets = FACETS[yang], FACETS[yin]
        left, right = (facet.name for facet in self.facets)
        faces = {lean: f"{left} {a}, {right} {b}" for lean, (a, b) in BOONS_BY_LEAN.items()}
        label = f"{left} or {right}"
        super().__init__(-13, 13, label, initial=0, faces=faces, control="t13/pair.html")


class Facets(Group):
    """A file gives base Boons by Facet. Each pair is kept as one lean, so it can't disagree."""

    boons = Group({key: Whole(1, tables.HIGHEST_BASE_BOON) for key in FACETS})

    def __init__(self) -> None:
        super().__init__({key: Lean(*pair) for key, pair in PAIRS.items()})

    def read_given(self, value: Any) -> Values:
        self.check_type(value)
        leans = super().read_given({key: n for key, n in value.items() if as_key(key) in PAIRS})
        boons = self.boons.read_given({k: n for k, n in value.items() if as_key(k) not in PAIRS})
        for key, (yang, yin) in PAIRS.items():
            if yang in boons or yin in boons:
                if key in leans:
                    raise ValidationError(f"“{key}” is given both as a pair and by Facet.")
                leans[key] = self._lean(yang, yin, boons)
        return leans

    def write(self, value: Values) -> Values:
        return {
            facet: boon
            for key, pair in PAIRS.items()
            for facet, boon in zip(pair, BOONS_BY_LEAN[value[key]], strict=True)
        }

    @staticmethod
    def _lean(yang: str, yin: str, boons: dict[str, int]) -> int:
        # From the middle outwards, so that a lone 1 faces 25 and not 26.
        for lean in sorted(BOONS_BY_LEAN, key=abs):
            left, right = BOONS_BY_LEAN[lean]
            if (boons.get(yang, left), boons.get(yin, right)) == (left, right):
                return lean
        raise ValidationError(
            f"{FACETS[yang].name} {boons[yang]} and {FACETS[yin].name} {boons[yin]} are a pair, "
            "so they must add up to 26, or be 26 and 1."
        )


class HandicapForm(Form):
    name = Text(help="In your own words, such as “Afraid of the dark”.")
    facet = Pick({key: f"{facet.handicap} ({facet.name})" for key, facet in FACETS.items()}, "Kind")
    boon = Whole(1, tables.HIGHEST_HANDICAP, initial=10)
    resolved = Flag(help="Overcome in the story.")


class ProficiencyForm(Form):
    name = Text(suggest=sorted(name for two in tables.OUR_PROFICIENCIES.values() for name in two))
    facet = Pick({key: facet.name for key, facet in FACETS.items()})
    picks = Whole(1, max(tables.LITE_BOON))


class PartForm(Form):
    name = Named("Proficiency")


class AnnexForm(Form):
    name = Text()
    kind = Pick({key: kind.name for key, kind in tables.ANNEX_KINDS.items()}, initial="skill")
    root = Named(help="The Proficiency that it grows from.")
    channel = Named(help="The Proficiency that it works through.")
    umbrals = Rows(PartForm, noun="Umbral", most=20, help="Each adds Value and cuts the price.")
    nimbeds = Rows(PartForm, noun="Nimbed", most=20, help="Each adds its Boon to the price.")
    free = Flag("My Core's free Annex")


class PersonalityAnnexForm(Form):
    """What a character has, and each of their Alternates has again."""

    simple_geometry = Flag("Take the simpler Geometry")
    personality = Pick(PERSONALITIES, details=EARNINGS)
    core = Pick(CORES, details=GIFTS)
    core_choice = Text("Your Core's choice")
    second_personality = Pick(PERSONALITIES, "Second Personality", help="A Pretender has two.")
    extra_hexagram = Pick(
        {str(number): f"{number}. {hexagram.name}" for number, hexagram in omens.HEXAGRAMS.items()},
        "Extra I-Ching",
        help="A Philosopher has a third hexagram.",
    )
    handicaps = Rows(HandicapForm, noun="Handicap", most=40)
    proficiencies = Rows(ProficiencyForm, noun="Proficiency")


class AlternateForm(Form):
    name = Text(help="It gives this Alternate's Geometry.")


def describe_type(kind: tables.CharacterType) -> str:
    store = {"grunt": "a little", "mercari": "plenty of", "solo": "vast amounts of"}[kind.tier]
    size = f", as high as Boon {tables.HIGHEST_HANDICAP}" if kind.handicaps_pass_facet else ""
    return f"{kind.usual_handicaps} to {kind.most_handicaps} Handicaps{size}. Stores {store} Chi."


class ChoicesForm(PersonalityAnnexForm, CharacterForm):
    known_as = Text(help="A nickname or short name, if that is what everyone calls them.")
    age = Whole(0, 99_999, initial=21, control=NUMBER)
    type = Pick(
        {key: kind.name for key, kind in tables.TYPES.items()},
        details={key: describe_type(kind) for key, kind in tables.TYPES.items()},
        initial="grunt",
        control=CARDS,
    )
    lite = Flag("Lite character", help="Skips Facets, Scale and Annexes, for a quicker game.")
    extra_scale = Whole(
        0, tables.MOST_SCALE_BOUGHT, "Scale bought", help="Each level raises every Facet by 1."
    )
    facets = Facets()
    broken_lines = Group(
        {key: Flag(f"{FACETS[a].name}–{FACETS[b].name}") for key, (a, b) in PAIRS.items()}
    )
    formation = Pick(
        {key: f"{facet.incarna} ({facet.name})" for key, facet in FACETS.items()},
        "Incarna",
        initial="nature",
        help="What the character is made of. People are Flesh.",
    )
    personality = Pick(PERSONALITIES, details=EARNINGS, control=CARDS)
    core = Pick(CORES, details=GIFTS, control=CARDS)
    annexes = Rows(AnnexForm, noun="Annex", most=60)
    alternates = Rows(
        Group(AlternateForm).fields | Group(PersonalityAnnexForm).fields, noun="Alternate", most=13
    )


def rounding(label: str, initial: str, help: str) -> Pick:
    return Pick(
        {"down": "Round down", "up": "Round up"}, label, initial=initial, help=help, ours=True
    )


def our_number(low: int, high: int, label: str, initial: int, help: str) -> Whole:
    return Whole(low, high, label, initial=initial, help=help, ours=True)


def our_flag(label: str, initial: bool, help: str) -> Flag:
    return Flag(label, initial=initial, help=help, ours=True)


class HouseRulesForm(Form):
    chi = Whole(
        0,
        10**9,
        "Starting Chi",
        help="For Proficiencies, Annexes and Scale. A Child Grunt needs none.",
        control=NUMBER,
    )
    free_proficiencies = our_number(
        0, 20, "Free Proficiencies", 1, "How many a Grunt or Goblin starts with."
    )
    free_slots = our_flag(
        "Higher types fill their slots free", True, "Otherwise they pay as a Grunt does."
    )
    proficiency_price = our_number(0, 100, "Price of a Proficiency", 1, "In Chi.")
    least_annex_price = our_flag(
        "An Annex costs at least its kind's price", True, "Otherwise Umbrals can make it free."
    )
    scale_price_rounding = rounding("Price of Scale", "up", "It is half the maximum Chi.")
    facet_step_price = our_number(
        0, 10, "Price of moving a pair in play", 1, "A step costs this × the rising Facet's Boon."
    )
    boon_rounding = rounding("A Value between two Boons", "down", "For Personalities and Annexes.")
    adult_age = our_number(21, 22, "Age of Scale 0", 21, "The rules list 21 under both −1 and 0.")
    scale_limits_handicaps = our_flag(
        "Scale moves the limit on a Handicap", False, "Otherwise the limit is the base Boon."
    )
    resolved_handicaps_count = our_flag(
        "Resolved Handicaps still add their Value", False, "They always count towards Scale."
    )
    letter_pairs = our_flag(
        "Pairs of letters count once", True, "In a Geometry, Sh is 3 rather than 6 + 8."
    )

from systems.controls import CARDS, DICE, PIPS
from systems.fields import Flag, Pick, Text, Whole, Words
from systems.forms import CharacterForm, Form, Group, Rows
from systems.skills import suggested
from systems.west import tables

FACES = {rank: f"d{size}" for rank, size in tables.DIE_SIZE.items()}


class SkillForm(Form):
    name = Text(suggest="skills")
    level = Whole(1, 5, control=PIPS)
    specializations = Words(help="Each earns a free Bump on a success. Put commas between them.")


class RoughEdgeForm(Form):
    name = Text(suggest=tables.OUR_ROUGH_EDGES)
    uses = Whole(1, tables.MOST_ROUGH_USES)


class SharpEdgeForm(Form):
    name = Text(suggest=tables.OUR_SHARP_EDGES)
    magnitude = Whole(1, 3, control=PIPS)
    uses = Whole(1, tables.MOST_SHARP_USES, control=PIPS)
    dual = Flag(help="Adds to both cause and effect.")


def special_edge(key: str, steps: int, help: str) -> Whole:
    return Whole(0, steps, tables.SPECIAL_EDGES[key], help=help, control=PIPS)


class SpecialEdgesForm(Form):
    concussion_threshold = special_edge("concussion_threshold", 3, "+3 a step.")
    stress = special_edge("stress", 3, "+3 a step.")
    size = special_edge("size", 2, "+1 a step, from at least 6 to at most 8.")
    willpower = special_edge("willpower", 2, "+1 a step, from at least 6 to at most 8.")
    dodge = special_edge("dodge", 3, "+1 a step.")
    run = special_edge("run", 3, "+1 Rate a step.")
    swim_climb = special_edge("swim_climb", 3, "+1 a step, in water and on rock.")


class ChoicesForm(CharacterForm):
    traits = Group(
        {
            trait: Whole(1, 5, faces=FACES, control=DICE, help=help)
            for trait, help in tables.TRAITS.items()
        }
    )
    training = Group({trait: Whole(1, 5, control="west/training.html") for trait in tables.TRAITS})
    skills = Rows(SkillForm, noun="skill")
    rough_edges = Rows(
        RoughEdgeForm,
        noun="rough edge",
        help="A flaw that gives −2 when it comes up, and a story chip if that makes you fail.",
    )
    sharp_edges = Rows(
        SharpEdgeForm,
        noun="sharp edge",
        help="A knack that adds to any check, so many times a game session.",
    )
    special_edges = Group(SpecialEdgesForm, help="Raise a derived attribute directly.")


class HouseRulesForm(Form):
    points = Whole(
        0, 10_000, "Character points", initial=100, help="What each hero is built on. Usually 100."
    )
    special_edges = Flag(
        "Allow special edges", initial=True, help="They raise derived attributes directly."
    )
    effect_bonus = Pick(
        {"table": "+3, +5, +8", "prose": "+3, +6, +9"},
        "What sharp edges add to effect",
        details={"table": "As the price table has it.", "prose": "As the text has it."},
        initial="table",
        control=CARDS,
        ours=True,
    )
    size_stops_at_8 = Flag(
        "Size and Willpower stop at 8",
        initial=True,
        help="Even when the traits under a bought step rise later.",
        ours=True,
    )
    skills = suggested(tables.AUTHORS_SKILLS, tables.OUR_SKILLS)

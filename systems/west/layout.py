"""Where things stand on the sheet."""

from systems.forms import Values
from systems.numbers import signed
from systems.sheet import Row
from systems.west import tables
from systems.worksheet import Worksheet

DERIVED = (
    "concussion_threshold", "stress", "size", "willpower", "dodge", "rate", "swim_climb", "nerve",
)  # fmt: skip


def lay_out(sheet: Worksheet, choices: Values, house: Values) -> None:
    best = sorted(choices["skills"], key=lambda skill: -skill["level"])[:3]
    sheet.tagline(*(skill["name"] for skill in best))
    sheet.section("traits", "Traits", stats=tuple(tables.TRAITS))
    sheet.section("derived", "Derived attributes", stats=DERIVED)
    sheet.section("condition", "Condition", tracks=condition(sheet), place="sheet", wide=True)
    sheet.section(
        "skills",
        "Skills",
        columns=("Skill", "Level"),
        rows=[skill_row(skill) for skill in choices["skills"]],
        empty="No skills yet.",
    )
    sheet.section(
        "edges",
        "Edges",
        columns=("Edge", "Uses"),
        rows=[sharp_edge_row(sheet, edge, house) for edge in choices["sharp_edges"]]
        + [rough_edge_row(sheet, edge) for edge in choices["rough_edges"]],
        empty="No edges yet.",
    )


def condition(sheet: Worksheet) -> list[str]:
    return [
        sheet.track("concussion", "Concussion", int(sheet.stats["concussion_threshold"])),
        sheet.track("stress", "Stress", int(sheet.stats["stress"])),
        sheet.track("wounds", "Wounds", None),
        sheet.track("social_wounds", "Social wounds", None),
        sheet.track("story_chips", "Story chips", None),
    ]


def skill_row(skill: Values) -> Row:
    cells = (skill["name"], str(skill["level"]))
    return Row(skill["id"], cells, ", ".join(skill["specializations"]))


def sharp_edge_row(sheet: Worksheet, edge: Values, house: Values) -> Row:
    cause = edge["magnitude"]
    effect = tables.EFFECT_BONUS[house["effect_bonus"]][cause]
    gives = f"+{cause} to cause {'and' if edge['dual'] else 'or'} +{effect} to effect"
    sheet.note(f"sharp_edges.{edge['id']}", gives)
    return edge_row(sheet, "sharp", edge, f"Sharp: {gives}")


def rough_edge_row(sheet: Worksheet, edge: Values) -> Row:
    penalty = signed(tables.ROUGH_EDGE_PENALTY)
    return edge_row(sheet, "rough", edge, f"Rough: {penalty}, and a story chip if that fails you")


def edge_row(sheet: Worksheet, kind: str, edge: Values, detail: str) -> Row:
    key = f"{kind}:{edge['id']}"
    return Row(key, (edge["name"],), detail, track=sheet.track(key, edge["name"], edge["uses"]))

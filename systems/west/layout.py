"""Where things stand on the sheet."""

from operator import itemgetter

from systems.forms import Values
from systems.numbers import signed
from systems.sheet import Row
from systems.west import tables
from systems.worksheet import Worksheet

DERIVED = (
    "concussion_threshold", "stress", "size", "willpower", "dodge", "rate", "swim_climb", "nerve",
)  # fmt: skip


def lay_out(sheet: Worksheet, choices: Values, house: Values) -> None:
    best = sorted(choices["skills"], key=itemgetter("level"), reverse=True)[:3]
    sheet.tagline(*(skill["name"] for skill in best))
    sheet.section("traits", "Traits", stats=tuple(tables.TRAITS))
    sheet.section("derived", "Derived attributes", stats=DERIVED)
    sheet.section("condition", "Condition", tracks=condition(sheet), place="sheet", wide=True)
    sheet.section(
        "skills",
        "Skills",
        columns=("Skill", "Level"),
        rows=sheet.each("skills", choices["skills"], skill_row),
        empty="No skills yet.",
    )
    sheet.section(
        "edges",
        "Edges",
        columns=("Edge", "Uses"),
        rows=sheet.each("sharp_edges", choices["sharp_edges"], sharp_edge_row, house)
        + sheet.each("rough_edges", choices["rough_edges"], rough_edge_row),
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


def skill_row(sheet: Worksheet, path: str, skill: Values) -> Row:
    cells = (skill["name"], str(skill["level"]))
    return Row(skill["id"], cells, ", ".join(skill["specializations"]))


def sharp_edge_row(sheet: Worksheet, path: str, edge: Values, house: Values) -> Row:
    cause = edge["magnitude"]
    effect = tables.EFFECT_BONUS[house["effect_bonus"]][cause]
    gives = f"+{cause} to cause {'and' if edge['dual'] else 'or'} +{effect} to effect"
    sheet.note(path, gives)
    return edge_row(sheet, "sharp", edge, f"Sharp: {gives}")


def rough_edge_row(sheet: Worksheet, path: str, edge: Values) -> Row:
    penalty = signed(tables.ROUGH_EDGE_PENALTY)
    return edge_row(sheet, "rough", edge, f"Rough: {penalty}, and a story chip if that fails you")


def edge_row(sheet: Worksheet, kind: str, edge: Values, detail: str) -> Row:
    key = f"{kind}:{edge['id']}"
    return Row(key, (edge["name"],), detail, track=sheet.track(key, edge["name"], edge["uses"]))

from lantern.forms import VIRTUES
from systems.forms import Values
from systems.sheet import Row
from systems.sums import ROUND_UP, divided_by, plus
from systems.validators import check_names
from systems.worksheet import Worksheet

PRICE = {1: 1, 2: 3, 3: 6, 4: 10}


def compute(sheet: Worksheet, choices: Values, house: Values) -> None:
    sheet.budget("sparks", "Sparks", plus(house["sparks"], "To start with"), unspent="sparks")
    for virtue, rank in choices["virtues"].items():
        sheet.buy("sparks", f"virtues.{virtue}", virtue.title(), rank, PRICE.get)
        sheet.stat(virtue, virtue.title(), plus(rank, "Bought"))

    stat = sheet.stats
    flame = sheet.stat("flame", "Flame", stat["nerve"], stat["heart"], plus(2, "Every lamp"))
    sheet.stat("reach", "Reach", flame, stat["wit"], divided_by(2), ROUND_UP)

    rows = [knack_row(sheet, knack) for knack in choices["knacks"]]
    check_names(sheet, "knacks", choices["knacks"], "knack")
    sheet.section("virtues", "Virtues", stats=[*VIRTUES, "flame", "reach"])
    sheet.section("lamp", "Lamp", tracks=[sheet.track("oil", "Oil", int(flame))])
    sheet.section("knacks", "Knacks", columns=["Knack", "Level"], rows=rows, empty="None yet.")


def knack_row(sheet: Worksheet, knack: Values) -> Row:
    path, level = f"knacks.{knack['id']}.level", knack["level"]
    sheet.buy("sparks", path, knack["name"], level, {1: 1, 2: 2, 3: 3}.get)
    if level > sheet.stats["wit"].value and not sheet.was_approved(path, level):
        sheet.error(path, "knack_above_wit", f"{knack['name']} can't pass your Wit.")
    return Row(knack["id"], (knack["name"], str(level)))

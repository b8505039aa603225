"""What a hero costs, and what follows from the choices."""

from systems.forms import Values
from systems.numbers import signed
from systems.sheet import Stat
from systems.sums import ROUND_DOWN, Term, at_least, at_most, divided_by, look_up, note, plus
from systems.west import layout, tables, validators
from systems.worksheet import Worksheet


def compute(sheet: Worksheet, choices: Values, house: Values) -> None:
    sheet.budget("points", "Points", plus(house["points"], "Starting points"), unspent="points")
    buy_traits(sheet, choices)
    buy_skills(sheet, choices)
    buy_edges(sheet, choices)
    buy_special_edges(sheet, choices)
    traits(sheet, choices)
    derived_attributes(sheet, choices["special_edges"], house)
    validators.check(sheet, choices, house)
    layout.lay_out(sheet, choices, house)


def buy_traits(sheet: Worksheet, choices: Values) -> None:
    for trait in tables.TRAITS:
        name = trait.capitalize()
        rank, training = choices["traits"][trait], choices["training"][trait]
        sheet.buy("points", f"traits.{trait}", name, rank, tables.TRAIT_PRICE.get)
        sheet.buy(
            "points", f"training.{trait}", f"{name} training", training, tables.TRAINING_PRICE.get
        )


def buy_skills(sheet: Worksheet, choices: Values) -> None:
    sheet.quote("skills", tables.SKILL_PRICE[1])
    sheet.each("skills", choices["skills"], buy_skill)


def buy_skill(sheet: Worksheet, path: str, skill: Values) -> None:
    sheet.buy("points", f"{path}.level", skill["name"], skill["level"], tables.SKILL_PRICE.get)
    if count := len(skill["specializations"]):
        label = f"{skill['name']} specializations"
        sheet.buy("points", f"{path}.specializations", label, count, specializations_price)
    else:
        sheet.quote(f"{path}.specializations", tables.SPECIALIZATION_PRICE)


def specializations_price(count: int) -> int:
    return count * tables.SPECIALIZATION_PRICE


def buy_edges(sheet: Worksheet, choices: Values) -> None:
    sheet.buy_each("points", "rough_edges", choices["rough_edges"], "uses", rough_edge_price)

    sheet.quote("sharp_edges", tables.SHARP_EDGE_PRICE[1])
    sheet.each("sharp_edges", choices["sharp_edges"], buy_sharp_edge)


def buy_sharp_edge(sheet: Worksheet, path: str, edge: Values) -> None:
    levels = {key: edge[key] for key in ("magnitude", "uses", "dual")}
    sheet.buy_together("points", path, edge["name"], sharp_edge_price, **levels)


def rough_edge_price(uses: int) -> int | None:
    return uses * tables.ROUGH_EDGE_PRICE if uses <= tables.MOST_ROUGH_USES else None


def sharp_edge_price(magnitude: int, uses: int, dual: bool) -> int | None:
    each = (tables.DUAL_EDGE_PRICE if dual else tables.SHARP_EDGE_PRICE).get(magnitude)
    return uses * each if each and uses <= tables.MOST_SHARP_USES else None


def buy_special_edges(sheet: Worksheet, choices: Values) -> None:
    for edge, name in tables.SPECIAL_EDGES.items():
        if edge in tables.SIZE_TRAITS:
            prices = tables.SIZE_EDGE_PRICE[validators.natural_size(edge, choices)]
        else:
            prices = tables.SPECIAL_EDGE_PRICE[edge]
        steps = choices["special_edges"][edge]
        sheet.buy("points", f"special_edges.{edge}", f"{name} edge", steps, prices.get)


def traits(sheet: Worksheet, choices: Values) -> None:
    for trait in tables.TRAITS:
        trait_rank(sheet, trait, choices["traits"][trait], choices["training"][trait])


def trait_rank(sheet: Worksheet, trait: str, rank: int, training: int) -> None:
    sheet.stat(
        trait,
        trait.capitalize(),
        note(f"Training {training} is the number of dice, and the rank sets their size"),
        plus(rank, "Rank bought"),
        then=(at_least(1), at_most(5)),
        face=lambda rank: f"{training}d{tables.DIE_SIZE[rank]}",
    )


def derived_attributes(sheet: Worksheet, edges: Values, house: Values) -> None:
    trait = sheet.stats
    sheet.stat(
        "concussion_threshold",
        "Concussion Threshold",
        die_size(trait["fortitude"]),
        die_size(trait["essence"]),
        special_edge(edges["concussion_threshold"] * tables.THRESHOLD_STEP),
    )
    sheet.stat(
        "stress",
        "Stress",
        die_size(trait["presence"]),
        die_size(trait["essence"]),
        special_edge(edges["stress"] * tables.THRESHOLD_STEP),
    )
    for key, (first, second) in tables.SIZE_TRAITS.items():
        ranks = int(trait[first]) + int(trait[second])
        sheet.stat(
            key,
            key.capitalize(),
            rank(trait[first]),
            rank(trait[second]),
            look_up(tables.SIZE[ranks], "2–3 gives 5, 4–8 gives 6, 9–10 gives 7"),
            special_edge(edges[key]),
            at_most(tables.LARGEST_SIZE) if house["size_stops_at_8"] else None,
        )
    sheet.stat(
        "dodge",
        "Dodge",
        rank(trait["reflexes"]),
        rank(trait["acuity"]),
        divided_by(2, "Halved"),
        ROUND_DOWN,
        special_edge(edges["dodge"]),
    )
    sheet.stat(
        "rate", "Rate", die_size(trait["dexterity"]), special_edge(edges["run"]), face="{} m".format
    )
    sheet.stat(
        "swim_climb", "Swim and climb", plus(edges["swim_climb"], "Special edge"), face=signed
    )
    sheet.stat(
        "nerve",
        "Nerve",
        note("The rules leave Nerve open. The Master can fill it in with an adjustment"),
        face=lambda nerve: "" if nerve else "–",
    )


def rank(trait: Stat) -> Term:
    return plus(trait.value, f"{trait.label} rank")


def die_size(trait: Stat) -> Term:
    size = tables.DIE_SIZE[int(trait)]
    return plus(size, f"{trait.label} d{size}")


def special_edge(bonus: int) -> Term | None:
    return plus(bonus, "Special edge") if bonus else None

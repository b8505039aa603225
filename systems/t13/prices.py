"""What Chi buys, and a Lite character's picks. Prices follow the unadjusted choices."""

from systems.forms import Values
from systems.sums import Term, plus, replay
from systems.t13 import tables
from systems.t13.annexes import Annex
from systems.t13.boons import as_boon, reduced
from systems.t13.facets import FACETS, PAIRS
from systems.t13.hero import BOONS_BY_LEAN, Hero, Persona, scaled
from systems.t13.personality import handicap_name, maximum_chi, personality_values
from systems.worksheet import Worksheet

PAIR_NAMES = {key: f"{FACETS[a].name} and {FACETS[b].name}" for key, (a, b) in PAIRS.items()}
PICK_PRICE = {picks: picks for picks in tables.LITE_BOON}


def pay(sheet: Worksheet, hero: Hero, annexes: list[Annex]) -> None:
    stored = plus(sheet.grants.stored, "Stored in play") if sheet.grants.stored else None
    sheet.budget("chi", "Chi", plus(hero.house["chi"], "From the Referee"), stored, unspent="Chi")
    sheet.budget("picks", "Lite picks", *picks_given(hero), unspent="picks")
    moved = [move_pair(sheet, hero, pair) for pair in PAIRS]
    for annex in annexes:
        buy_annex(sheet, hero, annex)
    if hero.lite:
        sheet.buy_each("picks", "proficiencies", hero.first.proficiencies, "picks", PICK_PRICE.get)
        return
    buy_scale(sheet, hero, moves_other_prices=bool(annexes) or any(moved))
    for persona in hero.personas:
        buy_proficiencies(sheet, hero, persona)


def paid_for(sheet: Worksheet, path: str) -> int:
    paid = sheet.grants.paid.get(path)
    return int(paid.cost) if paid else 0


def move_pair(sheet: Worksheet, hero: Hero, pair: str) -> int:
    """Free at creation. In play, each step from the approved place costs the rising Boon."""
    path, lean = f"facets.{pair}", hero.leans[pair]
    start, price = sheet.approved_level(path), 0
    if start is not None and start in BOONS_BY_LEAN:
        price = journey(hero, start, lean)
        steps = [
            f"{FACETS[facet].name} {journey(hero, start, to) - price:+}"
            for facet, to in zip(PAIRS[pair], (lean - 1, lean + 1), strict=True)
            if to in BOONS_BY_LEAN
        ]
        sheet.note(path, f"Chi for a step: {', '.join(steps)}")
    sheet.spend("chi", path, PAIR_NAMES[pair], paid_for(sheet, path) + price, lean)
    return price


def journey(hero: Hero, start: int, end: int) -> int:
    rising = 1 if end > start else 0
    places = range(start, end, 1 if rising else -1)
    boons = sum(scaled(BOONS_BY_LEAN[place][rising], hero.scale) for place in places)
    return int(hero.house["facet_step_price"]) * boons


def buy_scale(sheet: Worksheet, hero: Hero, moves_other_prices: bool) -> None:
    path, levels = "extra_scale", hero.bought_scale
    approved = min(max(sheet.approved_level(path) or 0, 0), tables.MOST_SCALE_BOUGHT)

    def cost(levels: int) -> int:
        bought = sum(scale_price(hero, level) for level in range(approved, levels))
        sold = sum(scale_price(hero, level) for level in range(levels, approved))
        return max(paid_for(sheet, path) + bought - sold, 0) if levels else 0

    now = cost(levels)
    sheet.spend("chi", path, "Scale", now, levels)
    if levels == tables.MOST_SCALE_BOUGHT:
        return
    if moves_other_prices:
        sheet.note(path, f"The next costs {cost(levels + 1) - now} Chi, and raises other prices.")
    else:
        sheet.quote(path, cost(levels + 1) - now)


def scale_price(hero: Hero, bought: int) -> int:
    """Half the maximum Chi at the Scale before."""
    first, scale = hero.first, hero.age_scale + bought
    boons = {f: scaled(hero.base[f], scale) for f in (first.personality, first.core) if f}
    worth = int(replay(personality_values(first, boons)))
    most = int(replay(maximum_chi(hero.type, worth, as_boon(worth, hero.house["boon_rounding"]))))
    return (most + 1) // 2 if hero.house["scale_price_rounding"] == "up" else most // 2


def buy_proficiencies(sheet: Worksheet, hero: Hero, persona: Persona) -> None:
    path, rows, paid = f"{persona.path}proficiencies", persona.proficiencies, sheet.grants.paid
    if paid:
        free = 0
    elif hero.type.tier != "grunt" and hero.house["free_slots"]:
        free = len(rows) + 1
    else:
        free = hero.house["free_proficiencies"]
    price = hero.house["proficiency_price"]
    sheet.quote(path, price if len(rows) >= free else 0)
    sheet.each(path, rows, buy_proficiency, price, {row["id"] for row in rows[:free]})


def buy_proficiency(sheet: Worksheet, path: str, row: Values, price: int, free: set[str]) -> None:
    paid = sheet.grants.paid.get(path)
    cost = paid.cost if paid else 0 if row["id"] in free else price
    sheet.spend("chi", path, row["name"], cost, 1)


def buy_annex(sheet: Worksheet, hero: Hero, annex: Annex) -> None:
    paid = sheet.grants.paid.get(annex.path)
    if paid and paid.level == annex.recipe:
        cost, sum_shown = paid.cost, "as approved"
    else:
        terms = annex.price(hero)
        cost = replay(terms)
        sum_shown = ", ".join(f"{term.label} {term.text}" for term in terms if term.text)
    sheet.spend("chi", annex.path, annex.name, cost, annex.recipe)
    sheet.note(annex.path, f"{cost} Chi: {sum_shown}.")


def picks_given(hero: Hero) -> list[Term]:
    handicaps = hero.first.handicaps if hero.lite else []
    return [plus(reduced(row["boon"]), handicap_name(row)) for row in handicaps]

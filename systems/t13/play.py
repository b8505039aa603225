"""Wounds, Sway, the active Alternate and a Boon's dice."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from msgspec.structs import replace

from systems.fields import Pick, Text, Whole
from systems.play import Button, Item, Move, Panel, Piece, Play, mark_track
from systems.sheet import Sheet, Track
from systems.t13 import tables
from systems.t13.boons import dice
from systems.t13.facets import FACETS
from systems.t13.hero import Hero, Persona

TRADES = {"yin": "2 Yin", "both": "1 Yin and 1 Yang", "yang": "2 Yang"}
YIN_AND_YANG = {"yin": (2, 0), "both": (1, 1), "yang": (0, 2)}


def board(piece: Piece) -> Iterator[Panel]:
    hero = Hero(piece.build.choices, piece.build.house_rules)
    persona = active(piece, hero)
    worst = next((level for level in reversed(tables.WOUNDS[2:]) if piece[level]), "")
    yield Panel(
        "Wounds",
        alert=worst and f"{worst.capitalize()} wound",
        note="A wound that finds its level full moves up.",
        tracks=tables.WOUNDS,
    )
    yield Panel(
        "Sway",
        stats=[persona.key("sway_gain")],
        tracks=tables.POOLS,
        buttons=[Button("gain"), Button("spend"), Button("trade")],
    )
    options = [
        (key, f"{label} ({throw})") for key, (label, throw) in boons(piece, hero, persona).items()
    ]
    yield Panel("Roll a Boon", buttons=[Button("roll", options={"boon": options})])
    if hero.alternates:
        yield Panel("Alternates", items=[alternate(each, persona) for each in hero.personas])
    earns = next(each for each in piece.sheet.sections if each.key == persona.key("sway"))
    yield Panel("What earns Sway", items=[Item(row.cells[0], row.detail) for row in earns.rows])


def alternate(persona: Persona, current: Persona) -> Item:
    if persona is current:
        return Item(persona.name, "Active")
    return Item(persona.name, button=Button("become", given={"alternate": persona.row_id}))


def active(piece: Piece, hero: Hero) -> Persona:
    return next((each for each in hero.alternates if piece[f"active:{each.row_id}"]), hero.first)


def resheet(piece: Piece) -> Sheet:
    """The active Alternate sets how much Chi can be stored."""
    sheet = piece.sheet
    for row_id in piece.under("active"):
        if most := sheet.stats.get(f"max_chi:{row_id}"):
            chi = replace(sheet.tracks["chi"], maximum=int(most))
            return replace(sheet, tracks=sheet.tracks | {"chi": chi})
    return sheet


def mark(piece: Piece, track: Track, amount: int) -> str:
    if track.key not in tables.WOUNDS or amount < 0:
        return mark_track(piece, track, amount)
    left, taken = amount, []
    for level in tables.WOUNDS[tables.WOUNDS.index(track.key) :]:
        before, left = left, piece.mark(level, left)
        if before > left:
            taken.append(f"{before - left} {level.capitalize()}")
    if not taken:
        raise ValidationError(f"Every level from {track.label} up is full.")
    return f"Wounded: {', '.join(taken)}."


def gain(piece: Piece, pool: str) -> str:
    hero = Hero(piece.build.choices, piece.build.house_rules)
    worth = piece.stat(active(piece, hero).key("sway_gain"))
    return f"Gained {worth - piece.mark(pool, worth)} {pool.capitalize()}."


def spend(piece: Piece, pool: str, amount: int) -> str:
    if piece.clear(pool, amount) < amount:
        raise ValidationError(f"There isn't enough {pool.capitalize()} for that.")
    return f"Spent {amount} {pool.capitalize()}."


def trade(piece: Piece, way: str, sway: str) -> str:
    yin, yang = YIN_AND_YANG[sway]
    pay, get = {"chi": 1}, {"yin": yin, "yang": yang}
    if way == "buy":
        pay, get = get, pay
    for pool, amount in pay.items():
        spend(piece, pool, amount)
    for pool, amount in get.items():
        if piece.mark(pool, amount):
            raise ValidationError(f"There is no room for more {pool.capitalize()}.")
    return (
        f"Traded {TRADES[sway]} for 1 Chi." if way == "buy" else f"Traded 1 Chi for {TRADES[sway]}."
    )


def boons(piece: Piece, hero: Hero, persona: Persona) -> dict[str, tuple[str, str]]:
    """Everything that can be rolled, as its name and dice."""
    found = {"personality": ("Personality", dice(piece.stat(persona.key("personality_boon"))))}
    for row in persona.proficiencies if hero.lite else ():
        found[row["id"]] = row["name"], tables.LITE_DICE[row["picks"]]
    for key, stat in piece.sheet.stats.items():
        if key in FACETS or key.startswith("annex:"):
            found[key] = f"{stat.label} {stat.text}", dice(int(stat))
    for row in persona.handicaps:
        found[f"handicap:{row['id']}"] = (
            f"{row['name'] or 'Handicap'} {row['boon']}",
            dice(row["boon"]),
        )
    return found


def roll(piece: Piece, boon: str) -> str:
    hero = Hero(piece.build.choices, piece.build.house_rules)
    if not (found := boons(piece, hero, active(piece, hero)).get(boon)):
        raise ValidationError("That Boon is no longer on the sheet.")
    label, throw = found
    return f"{label}: rolled {piece.dice.roll(throw, label).total} on {throw}."


def become(piece: Piece, alternate: str) -> str:
    hero = Hero(piece.build.choices, piece.build.house_rules)
    if not (persona := next((each for each in hero.personas if each.row_id == alternate), None)):
        raise ValidationError("That Alternate is no longer on the sheet.")
    for row_id in piece.under("active"):
        piece[f"active:{row_id}"] = 0
    piece[f"active:{alternate}"] = 1 if alternate else 0
    return f"{persona.name} is active."


POOL = Pick({pool: pool.capitalize() for pool in tables.POOLS}, "Pool", initial="chi")
WAY = Pick({"sell": "1 Chi for", "buy": "1 Chi from"}, "Trade", initial="sell")
PLAY = Play(
    board=board,
    mark=mark,
    resheet=resheet,
    purse="chi",
    moves=[
        Move("gain", "Gain Sway", gain, {"pool": POOL}),
        Move("spend", "Spend", spend, {"amount": Whole(1, 10**12, "Amount"), "pool": POOL}),
        Move(
            "trade",
            "Trade",
            trade,
            {"way": WAY, "sway": Pick(TRADES, "Yin and Yang", initial="both")},
        ),
        Move("roll", "Roll", roll, {"boon": Text("Boon")}),
        Move("become", "Become", become, {"alternate": Text("Alternate")}),
    ],
)

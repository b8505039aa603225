"""Damage, Strain, pools, stowing, and turns, scenes and rests."""

from collections.abc import Iterator
from dataclasses import replace

from django.core.exceptions import ValidationError

from systems.cyberfantasy import gear, tables
from systems.fields import Pick, Text, Whole
from systems.forms import Values
from systems.names import by_name
from systems.play import Button, Fight, Item, Move, Panel, Piece, Play, mark_track
from systems.sheet import Sheet, Track

SOAKED_BY = {"meat": "armour", "magic": "ward"}
ORDERS = {
    "initiative": "Initiative",
    "reaction": "Reaction, when surprised",
    "swagger": "Priority against the sapient",
    "presence": "Priority against the rest",
}


def board(piece: Piece) -> Iterator[Panel]:
    def held(*keys: str) -> list[str]:
        return [key for key in keys if key in piece.sheet.tracks]

    yield Panel(
        "Health",
        alert="" if piece.room("health") else "No Health left",
        stats=("defence", "armour", "ward", "ego"),
        tracks=held("barrier", "health"),
        buttons=[Button("damage")],
    )
    yield strain(piece)
    reserving = [Button("reserve")] if "ram" in piece.sheet.tracks else []
    yield Panel(
        "Actions",
        note=f"{piece['reserved']} R.A.M. is reserved." if piece["reserved"] else "",
        tracks=held("action_points", "quick_action_points", "ram"),
        buttons=[Button("start_turn"), *reserving],
    )
    yield Panel(
        "Mana and luck",
        tracks=("mana", "grit_points", "wyrd_points"),
        buttons=[Button("end_scene"), Button("rest")],
    )
    if stowable := items(piece):
        yield Panel("Gear", items=[gear_item(piece, row) for row in stowable])


def strain(piece: Piece) -> Panel:
    states = {
        "breaking": "Choose Fight or Flight",
        "flight": "Flight, until the encounter ends",
        "panic": "Panic",
    }
    buttons = (
        [Button("fight"), Button("flight")]
        if piece["breaking"]
        else [Button("calm")]
        if piece["panic"]
        else []
    )
    alert = ". ".join(text for key, text in states.items() if piece[key])
    return Panel("Strain", alert=alert, tracks=["strain"], buttons=buttons)


def items(piece: Piece) -> list[Values]:
    owned = gear.owned(piece.build.choices["gear"], by_name(piece.build.house_rules["catalogue"]))
    return [row for row in owned if row["kind"] == "item"]


def gear_item(piece: Piece, row: Values) -> Item:
    stowed = piece[f"stowed:{row['id']}"]
    return Item(
        row["name"],
        "Stowed" if stowed else "Equipped",
        Button("equip" if stowed else "stow", given={"item": row["id"]}),
    )


def resheet(piece: Piece) -> Sheet:
    if not (stowed := piece.under("stowed")):
        return piece.sheet
    build = piece.build
    return replace(
        build, choices=gear.without_stowed(build.choices, build.house_rules, stowed)
    ).sheet


def stow(piece: Piece, item: str, stowed: int = 1) -> str:
    if not (row := next((row for row in items(piece) if row["id"] == item), None)):
        raise ValidationError("Only an item on the sheet can be stowed.")
    piece[f"stowed:{item}"] = stowed
    return f"{'Stowed' if stowed else 'Equipped'} {row['name']}."


def equip(piece: Piece, item: str) -> str:
    return stow(piece, item, 0)


def mark(piece: Piece, track: Track, amount: int) -> str:
    text = mark_track(piece, track, amount)
    if track.key == "strain":
        piece["breaking"] = int(amount > 0 and not piece.room("strain"))
    piece["ram"] = max(piece["ram"], piece["reserved"])
    return text


def damage(piece: Piece, amount: int, kind: str) -> str:
    if kind == "strain":
        piece.mark("strain", amount)
        piece["breaking"] = int(not piece.room("strain"))
        return f"{amount} Strain damage leaves {piece.room('strain')}."
    if kind == "ram":
        through, stopped = piece.mark("ram", amount), "R.A.M."
    else:
        soak = piece.sheet.stats[SOAKED_BY[kind]]
        through, stopped = max(amount - max(int(soak), 0), 0), f"{soak.label} {soak.text}"
    to_health = piece.mark("barrier", through)
    piece.mark("health", to_health)
    barrier = f" Barrier takes {through - to_health}." if through > to_health else ""
    left = f"{piece.room('health')} Health left"
    return f"{amount} damage against {stopped} deals {through}.{barrier} {left}."


def answer_strain(piece: Piece, state: str) -> None:
    if not piece.clear("breaking"):
        raise ValidationError("There is no choice to make until Strain reaches 0.")
    piece[state] = 1


def fight(piece: Piece) -> str:
    answer_strain(piece, "panic")
    return "Fight: a Panic."


def flight(piece: Piece) -> str:
    answer_strain(piece, "flight")
    return "Flight, until the encounter ends."


def calm(piece: Piece) -> str:
    piece.clear("panic")
    return "The Panic is over."


def reserve(piece: Piece, amount: int) -> str:
    """What is released comes back at the start of the next turn."""
    if piece.mark("ram", max(amount - piece["reserved"], 0)):
        raise ValidationError("There isn't that much R.A.M. free.")
    piece["reserved"] = amount
    return f"{amount} R.A.M. is reserved."


def start_turn(piece: Piece) -> str:
    piece.clear("action_points")
    piece.clear("quick_action_points")
    piece["ram"] = piece["reserved"]
    return "A new turn: action points and unreserved R.A.M. are refilled."


def end_scene(piece: Piece) -> str:
    piece.clear("flight")
    mana = piece.clear("mana", piece.stat("hokum"))
    grit = " and 1 Grit Point" if is_human(piece) and piece.clear("grit_points", 1) else ""
    return f"The scene ends: {mana} Mana{grit} restored."


def rest(piece: Piece) -> str:
    restored = not is_human(piece) and piece.clear("grit_points", 1)
    return "A rest restores 1 Grit Point." if restored else "A rest, with no Grit to restore."


def is_human(piece: Piece) -> bool:
    return bool(piece.build.choices["race"].casefold() == tables.HUMAN)


def order_of_action(table: Fight) -> Iterator[Panel]:
    by = table.state.get("by", "initiative")
    order = sorted(table.party.values(), key=lambda piece: -piece.stat(by))
    yield Panel(
        "Order of action",
        note=f"By {ORDERS[by]}.",
        items=[Item(f"{piece.stat(by)}: {piece.sheet.name}") for piece in order],
        buttons=[Button("order")],
    )


def order(table: Fight, by: str) -> str:
    table.state["by"] = by
    return f"Acting by {ORDERS[by]}."


KIND = Pick(
    {"meat": "Meat", "magic": "Magic", "strain": "Strain", "ram": "R.A.M."}, "Kind", initial="meat"
)
ITEM = {"item": Text("Item")}
PLAY = Play(
    board=board,
    mark=mark,
    resheet=resheet,
    moves=[
        Move("damage", "Take damage", damage, {"amount": Whole(1, 9999, "Damage"), "kind": KIND}),
        Move("fight", "Fight", fight),
        Move("flight", "Flight", flight),
        Move("calm", "End the Panic", calm),
        Move("reserve", "Reserve", reserve, {"amount": Whole(0, 999, "R.A.M. to hold in all")}),
        Move("stow", "Stow", stow, ITEM),
        Move("equip", "Equip", equip, ITEM),
        Move("start_turn", "Start a turn", start_turn),
        Move("end_scene", "End the scene", end_scene, for_everyone=True),
        Move("rest", "Rest", rest, for_everyone=True),
    ],
    gm_board=order_of_action,
    gm_moves=[Move("order", "Sort", order, {"by": Pick(ORDERS, "By", initial="initiative")})],
)

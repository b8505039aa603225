"""What a character's gear is, what it takes to install, and how its bonuses stack."""

from collections.abc import Container, Iterable

from systems.cyberfantasy import tables
from systems.forms import Values
from systems.names import by_name
from systems.numbers import Number
from systems.sheet import Purchase
from systems.sums import Term, left_out, plus
from systems.worksheet import Worksheet


def owned(rows: Iterable[Values], catalogue: dict[str, Values]) -> list[Values]:
    """Picked gear as the catalogue has it today. The rest, and any that has left it, as stored."""
    return [
        {**row, **listed, "id": row["id"]}
        if row["from_catalogue"] and (listed := catalogue.get(row["name"].casefold()))
        else row
        for row in rows
    ]


def without_stowed(choices: Values, house: Values, stowed: Container[str]) -> Values:
    """The choices less the items with these row ids. Cyberware and masteries can't be stowed."""
    gear = owned(choices["gear"], by_name(house["catalogue"]))
    equipped = [row for row in gear if row["kind"] != "item" or row["id"] not in stowed]
    return choices | {"gear": equipped}


def install(sheet: Worksheet, path: str, row: Values) -> Number:
    """Pay a piece's Hardpoint Tax, and give what that was."""
    tax: Number = row["hardpoints"] if row["kind"] == "cyberware" else 0
    # Once approved, picked gear keeps its tax when the GM edits the catalogue.
    if row["from_catalogue"] and (paid := approved(sheet, row)):
        tax = paid.cost
    if tax or row["from_catalogue"]:
        sheet.spend("hardpoints", path, row["name"], tax)
    return tax


def approved(sheet: Worksheet, row: Values) -> Purchase | None:
    """What was paid for this very piece, if the GM has signed it off."""
    paid = sheet.grants.paid.get(f"gear.{row['id']}")
    return paid if paid and paid.label == row["name"] else None


def has_neuracore(gear: Iterable[Values]) -> bool:
    return any(row["kind"] == "cyberware" and is_neuracore(row) for row in gear)


def is_neuracore(row: Values) -> bool:
    return row["name"].casefold() in tables.NEURACORE


def stacked(sources: list[Values], house: Values, has_ram: bool) -> list[tuple[str, Term]]:
    """Differently named sources stack. Of one name, only the highest bonus to a stat counts."""
    highest: dict[tuple[str, str], Values] = {}
    for source in sources:
        name = source["name"].casefold()
        for stat, amount in source["bonuses"].items():
            if amount > highest.setdefault((name, stat), source)["bonuses"][stat]:
                highest[name, stat] = source

    bonuses = []
    for source in sources:
        name, label = source["name"].casefold(), source["name"] or "Unnamed gear"
        for stat, amount in source["bonuses"].items():
            if stat == "ram" and house["ram_needs_neuracore"] and not has_ram:
                bonuses.append((stat, left_out(amount, f"{label} (needs a NeuraCore)")))
            elif highest[name, stat] is source or house["same_names_stack"]:
                bonuses.append((stat, plus(amount, label)))
            else:
                bonuses.append((stat, left_out(amount, f"{label} (one of a name counts)")))
    return bonuses

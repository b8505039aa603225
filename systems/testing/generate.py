"""Characters made by random edits, as a player might make them. Legal or not, they are clean."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, cast

from django.core.exceptions import ValidationError

from systems import edits
from systems.dice import Dice
from systems.fields import Field, Flag, Named, Pick, Text, Whole, Words
from systems.forms import Group, Rows
from systems.game import Draft, GameSystem

NAMES = ["Łucja", "Zoë O'Shea", "<b>#import $x$", "Жанна", "Tracking", "tracking", ""]


def controls(field: Field, value: Any, path: str = "") -> Iterator[tuple[str, Field]]:
    """Every path that a player can edit, lists included."""
    if field.server:
        return
    if isinstance(field, Group):
        for key, inner in field.fields.items():
            yield from controls(inner, value[key], f"{path}.{key}".lstrip("."))
        return
    yield path, field
    for row in value if isinstance(field, Rows) else ():
        yield from controls(field.row, row, f"{path}.{row['id']}")  # type: ignore[attr-defined]


def typed(draft: Draft, path: str, field: Field, random: Random) -> str:
    """Something that might be entered in this control."""
    if offered := draft.sheet.hints.options.get(path):
        return random.choice(offered)[0]
    if isinstance(field, Named):
        rows = draft.house_rules[field.table] if field.table else [{"name": ""}]
        return str(random.choice(rows)["name"])
    return entered(field, random, draft.get(path))


def entered(field: Any, random: Random, now: Any = None) -> str:
    if isinstance(field, Whole):
        low, high = cast("tuple[int, int]", (field.min_value, field.max_value))
        near = (low if now is None else now) + random.choice([-1, 1, 1, 2, 5])
        return str(
            random.choice([low, high]) if random.random() < 0.05 else min(max(near, low), high)
        )
    if isinstance(field, Pick):
        return random.choice(list(field.options))
    if isinstance(field, Flag):
        return random.choice(["yes", "no"])
    return random.choice(NAMES) if isinstance(field, Text | Words) else ""


def edit(draft: Draft, random: Random) -> Draft:
    """One random edit. A refused one changes nothing."""
    form, choices = draft.game.form, draft.choices
    paths = list(controls(form, choices))
    path, field = random.choice(paths + [each for each in paths if isinstance(each[1], Rows)] * 3)
    with suppress(ValidationError):
        if not isinstance(field, Rows):
            choices = edits.set_value(form, choices, path, typed(draft, path, field, random))
        elif draft.get(path) and random.random() < 0.25:
            choices = edits.remove_row(
                form, choices, f"{path}.{random.choice(draft.get(path))['id']}"
            )
        else:
            name = row_name(draft, field, random)
            choices = edits.add_row(
                form, choices, path, f"g{random.getrandbits(32):x}", name, draft.house_rules
            )
    return replace(draft, choices=choices)


def row_name(draft: Draft, rows: Rows, random: Random) -> str:
    if rows.catalogue:
        return str(random.choice(draft.house_rules[rows.catalogue])["name"])
    name = rows.row.fields.get("name")
    return random.choice(list(name.options) if isinstance(name, Pick) else NAMES) if name else ""


def character(game: GameSystem, seed: int) -> Draft:
    """Even seeds start from a finished character, and odd ones from a blank."""
    random, draft = Random(seed), game.draft()
    if seed % 2 == 0:
        draft = game.finish(draft, Dice(seed))
    for _ in range(random.choice([0, 3, 10, 40])):
        draft = edit(draft, random)
        if game.actions and random.random() < 0.5:
            with suppress(ValidationError):
                draft = random.choice(game.actions).run(draft, Dice(random.getrandbits(32)))
    return draft

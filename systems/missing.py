"""A stand-in for a game whose plugin was removed, so that its characters stay readable."""

from functools import cache
from typing import Any

from django.forms.utils import pretty_name

from systems.forms import CharacterForm, Values
from systems.game import GameSystem
from systems.sheet import Row
from systems.worksheet import Worksheet


@cache
def stand_in(key: str) -> GameSystem:
    return GameSystem(
        key=key,
        title=pretty_name(key),
        blurb="This game is no longer installed.",
        credit="",
        choices=CharacterForm,
        steps=(),
        rules=_list_choices,
        finish=lambda draft, dice: draft,
    )


def _list_choices(sheet: Worksheet, choices: Values, house_rules: Values) -> None:
    message = "This game is no longer installed. Every choice is kept for when it comes back."
    sheet.error("system", "", message)
    rows = [
        Row(key, (pretty_name(key),), _in_words(value))
        for key, value in sorted(choices.items())
        if key not in CharacterForm.base_fields
    ]
    sheet.section("choices", "Choices", rows=rows, wide=True)


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_in_words(value[key])}" for key in sorted(value) if key != "id")
    if isinstance(value, list):
        return "; ".join(map(_in_words, value))
    return "" if value is None else str(value)

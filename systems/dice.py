"""Dice that keep a log of what they rolled, and for what."""

import re
from collections.abc import Iterable
from functools import lru_cache
from random import Random, SystemRandom
from typing import Any

from django.core.exceptions import ValidationError
from msgspec import Struct
from msgspec.structs import replace

from systems import controls
from systems.fields import Flag, Text, Whole
from systems.forms import Form
from systems.names import quoted

NOTATION = re.compile(r"(?:([1-9]\d?)?d([1-9]\d{0,3}|%))?((?:^|[+-])\d{1,6})?")


class Throw(Struct, frozen=True):
    """Some dice and a modifier, as 2d6+8."""

    count: int
    sides: int
    modifier: int = 0

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(notation: str) -> "Throw":
        text = re.sub(r"\s*([d+-])\s*", r"\1", re.sub("[−–]", "-", notation.strip().lower()))
        if not text or not (match := NOTATION.fullmatch(text)):
            raise ValidationError(f"Write dice like 2d6+8, not {quoted(notation)}.")
        count, sides, modifier = match.groups()
        if not sides:
            return Throw(0, 1, int(modifier))
        return Throw(int(count or 1), int(sides.replace("%", "100")), int(modifier or 0))

    @property
    def lowest(self) -> int:
        return self.count + self.modifier

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.modifier

    def read_faces(self, typed: str) -> tuple[int, ...]:
        """What real dice show, typed with spaces, commas or plus signs between them."""
        words = re.findall(r"[^\s,;+]+", typed)
        if len(words) != self.count:
            wanted = "one number" if self.count == 1 else f"{self.count} numbers, one for each die"
            raise ValidationError(f"Type {wanted}, not {quoted(typed)}.")
        return tuple(map(self._read_face, words))

    def _read_face(self, word: str) -> int:
        if (word, self.sides) in (("0", 10), ("00", 100), ("000", 100)):
            return self.sides
        if not re.fullmatch(r"[0-9]{1,4}", word) or not 1 <= int(word) <= self.sides:
            raise ValidationError(f"A d{self.sides} shows 1 to {self.sides}, not {quoted(word)}.")
        return int(word)

    def __str__(self) -> str:
        if not self.count:
            return str(self.modifier)
        return f"{self.count}d{self.sides}{f'{self.modifier:+}' if self.modifier else ''}"


class Roll(Struct, frozen=True, omit_defaults=True):
    purpose: str
    notation: str
    faces: tuple[int, ...]
    total: int
    # How the game's `overrule` finds the result again. A roll without one can't be overruled.
    key: str = ""
    # What it meant, as "Promoted".
    outcome: str = ""

    @property
    def throw(self) -> Throw:
        return Throw.parse(self.notation)


class Dice:
    def __init__(self, seed: int | None = None) -> None:
        # For picks that aren't rolls, such as those of "Finish for me".
        self.random: Random = SystemRandom() if seed is None else Random(seed)
        self.rolls: list[Roll] = []

    def roll(self, notation: str, purpose: str, key: str = "") -> Roll:
        throw = Throw.parse(notation)
        faces = self.fall(throw, purpose) if throw.count else ()
        roll = Roll(purpose, str(throw), faces, sum(faces) + throw.modifier, key)
        self.rolls.append(roll)
        return roll

    def fall(self, throw: Throw, purpose: str) -> tuple[int, ...]:
        return tuple(self.random.randint(1, throw.sides) for _ in range(throw.count))

    def means(self, outcome: str) -> None:
        """Say what came of the last roll."""
        self.rolls[-1] = replace(self.rolls[-1], outcome=outcome)


class Unrolled(Exception):
    """Real dice have to be thrown before the action can go on."""

    def __init__(self, throw: Throw, purpose: str, accepted: list[str], refusal: str = "") -> None:
        self.throw, self.purpose, self.accepted, self.refusal = throw, purpose, accepted, refusal


class RealDice(Dice):
    """Falls as the player typed.

    An action only finds out what it needs as it goes, so it is run again from the start with
    each new answer, until it no longer raises Unrolled. The seed keeps its picks the same.
    """

    def __init__(self, typed: Iterable[str], seed: int) -> None:
        super().__init__(seed)
        self.typed = list(typed)
        self.accepted: list[str] = []

    def fall(self, throw: Throw, purpose: str) -> tuple[int, ...]:
        if len(self.accepted) == len(self.typed):
            raise Unrolled(throw, purpose, self.accepted)
        answer = self.typed[len(self.accepted)]
        try:
            faces = throw.read_faces(answer)
        except ValidationError as error:
            raise Unrolled(throw, purpose, self.accepted, error.messages[0]) from None
        self.accepted.append(answer)
        return faces


class Notation(Text):
    """Dice as a house rule: 2d6+8, or a plain number. A dash is the same as blank."""

    control = controls.NUMBER

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        return str(Throw.parse(text)) if text.strip("-–—−") else ""


class DiceRules(Form):
    """House rules for any game that rolls. Subclass it in place of Form."""

    fresh_starts = Whole(
        0,
        99,
        "Times a player may start over",
        initial=2,
        help="A new draft counts too. The count begins again when a character is approved.",
        ours=True,
    )
    real_dice = Flag(
        "Allow real dice",
        help="Players may type in what they rolled at the table. The log marks those rolls.",
        ours=True,
    )

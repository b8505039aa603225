"""Dice that keep a log of what they rolled, and for what."""

import re
from random import Random, SystemRandom

from django.core.exceptions import ValidationError
from msgspec import Struct

from systems.fields import quoted

NOTATION = re.compile(r"(?:(\d{0,3})d([1-9]\d{0,3}))?([+-]?\d{1,6})?")


class Throw(Struct, frozen=True):
    """Some dice and a modifier, as 2d6+8."""

    count: int
    sides: int
    modifier: int = 0

    @classmethod
    def parse(cls, notation: str) -> "Throw":
        text = "".join(notation.lower().replace("−", "-").split())
        if not text or not (match := NOTATION.fullmatch(text)):
            raise ValidationError(f"Write dice like 2d6+8, not {quoted(notation)}.")
        count, sides, modifier = match.groups()
        return cls(int(count or 1) if sides else 0, int(sides or 1), int(modifier or 0))

    @property
    def lowest(self) -> int:
        return self.count + self.modifier

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.modifier

    def __str__(self) -> str:
        if not self.count:
            return str(self.modifier)
        return f"{self.count}d{self.sides}{f'{self.modifier:+}' if self.modifier else ''}"


class Roll(Struct, frozen=True):
    purpose: str
    notation: str
    faces: tuple[int, ...]
    total: int


class Dice:
    def __init__(self, seed: int | None = None) -> None:
        # For picks that aren't rolls, such as those of "Finish for me".
        self.random: Random = SystemRandom() if seed is None else Random(seed)
        self.rolls: list[Roll] = []

    def roll(self, notation: str, purpose: str) -> Roll:
        throw = Throw.parse(notation)
        faces = tuple(self.random.randint(1, throw.sides) for _ in range(throw.count))
        roll = Roll(purpose, str(throw), faces, sum(faces) + throw.modifier)
        self.rolls.append(roll)
        return roll

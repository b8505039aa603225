from django.db import models

from campaigns.characters.models.character import Character
from campaigns.characters.models.entry import Entry
from campaigns.packed import PackedField
from systems.dice import Roll


class Source(models.TextChoices):
    SERVER = "server", "Rolled here"
    REAL = "real", "Real dice, typed in"
    ELSEWHERE = "elsewhere", "Made elsewhere"
    OVERRULED = "overruled", "Overruled by the GM"


class RollEntry(Entry):
    """The dice that one click rolled while a character was being made."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="rolls")
    # The action's name, or the GM's reason for overruling.
    title = models.TextField()
    rolls = PackedField(list[Roll], default=list)
    source = models.CharField(max_length=9, choices=Source, default=Source.SERVER)
    # From before the player started over.
    abandoned = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.title

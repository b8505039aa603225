from django.db import models

from campaigns.characters.models.character import Character
from campaigns.characters.models.entry import Entry
from campaigns.characters.models.revision import Revision


class Event(Entry):
    """A line of a character's history."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="events")
    # Reads on from the actor's name, as "sent it back".
    deed = models.TextField()
    note = models.TextField(blank=True)
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="events")

    def __str__(self) -> str:
        return f"{self.who} {self.deed}"

from django.db import models

from campaigns.characters.models.character import Character
from campaigns.characters.models.entry import Entry


class Comment(Entry):
    """Pinned to one choice. Those with the same path make a thread."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="comments")
    path = models.CharField(max_length=200)
    # The choice in words, which outlasts the row that it names.
    label = models.TextField()
    text = models.TextField()
    resolved = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.who} on {self.label}"

from django.db import models

from campaigns.characters.models.character import Character
from campaigns.characters.models.entry import Entry
from campaigns.packed import PackedField


class PlayEntry(Entry):
    """A move made in play, and the difference that it made to the marks."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="moves")
    text = models.TextField()
    difference = PackedField(dict[str, int], default=dict)
    undone = models.BooleanField(default=False)
    # Picked by the page, so that a move sent twice counts once.
    token = models.CharField(max_length=16)

    class Meta:
        constraints = [models.UniqueConstraint("character", "token", name="each_move_once")]
        # For the GM's poll.
        indexes = [models.Index(fields=["campaign", "id"], name="moves_in_order")]

    def __str__(self) -> str:
        return self.text

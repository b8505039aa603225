from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.characters.models.character import Character
from campaigns.characters.models.revision import Revision
from campaigns.models import Campaign


class Event(models.Model):
    """A line of a character's history: who did what, when and why."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="events")
    campaign = models.ForeignKey(Campaign, models.SET_NULL, null=True, related_name="+")
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    # Reads on from the actor's name, as "sent it back".
    deed = models.TextField()
    note = models.TextField(blank=True)
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="events")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.actor} {self.deed}"

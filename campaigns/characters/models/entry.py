from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.models import Campaign, forgotten


class Entry(models.Model):
    """A line in one of a character's logs: who, when, and in which campaign."""

    campaign = models.ForeignKey(Campaign, models.SET(forgotten), null=True, related_name="+")
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    # Only for somebody without an account here, in an imported campaign.
    actor_name = models.CharField(max_length=80, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @property
    def who(self) -> str:
        return self.actor.username if self.actor else self.actor_name or "Somebody"

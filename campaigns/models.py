import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models, transaction
from django.utils import timezone

from campaigns.packed import PackedField
from systems import registry
from systems.forms import Values
from systems.game import GameSystem
from systems.undo import Trail


class Campaign(models.Model):
    class Sharing(models.TextChoices):
        BASICS = "basics", "Name, portrait and description"
        SHEETS = "sheets", "Whole approved sheets"

    name = models.CharField(max_length=120)
    system = models.CharField(max_length=40)
    # Only what differs from the game's defaults.
    changed_rules = PackedField(default=dict)
    sharing = models.CharField(
        "what players see of each other's characters",
        max_length=10,
        choices=Sharing,
        default=Sharing.BASICS,
    )
    # Counts what has happened, so that an open page can ask cheaply whether it is behind.
    news = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> GameSystem:
        return registry.game(self.system)

    @property
    def house_rules(self) -> Values:
        return self.game.all_house_rules(self.changed_rules)

    def announce(self) -> None:
        """Tell open pages to refresh. After the commit, so that no lock waits on another."""
        campaign = Campaign.objects.filter(pk=self.pk)
        transaction.on_commit(lambda: campaign.update(news=models.F("news") + 1), robust=True)


class Role(models.TextChoices):
    PLAYER = "player", "Player"
    GM = "gm", "GM"


class Seat(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    role = models.CharField(max_length=6, choices=Role, default=Role.PLAYER)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "player", name="one_seat_each")]

    def __str__(self) -> str:
        return f"{self.player} in {self.campaign}"

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM


def new_token() -> str:
    return secrets.token_urlsafe(16)


def in_a_week() -> datetime:
    return timezone.now() + timedelta(days=7)


class Invitation(models.Model):
    """A link that seats whoever opens it. Revoking one deletes it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_token)
    role = models.CharField(max_length=6, choices=Role, default=Role.PLAYER)
    expires_at = models.DateTimeField(default=in_a_week)

    def __str__(self) -> str:
        return f"Invitation to {self.campaign}"


class RulesDraft(models.Model):
    """House rules that the GM is working on. They bind nobody until they are saved."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="rules_draft")
    changed_rules = PackedField(default=dict)
    trail = PackedField(Trail, default=Trail)
    version = models.PositiveBigIntegerField(default=1)

    def __str__(self) -> str:
        return f"Draft house rules of {self.campaign}"

    @property
    def house_rules(self) -> Values:
        return self.campaign.game.all_house_rules(self.changed_rules)

import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.urls import reverse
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
    changed_rules = PackedField(default=dict, shared=True)
    sharing = models.CharField(
        "what players see of each other's characters",
        max_length=10,
        choices=Sharing,
        default=Sharing.BASICS,
    )
    # Counts what has happened, so that an open page can ask cheaply whether it is behind.
    news = models.PositiveBigIntegerField(default=0)
    archived = models.BooleanField(default=False)
    # The game's code when approved sheets were last compared with what today's rules give.
    surveyed_code = models.CharField(max_length=16, blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.pk])

    @property
    def game(self) -> GameSystem:
        return registry.game(self.system)

    @property
    def house_rules(self) -> Values:
        return self.game.all_house_rules(self.changed_rules)

    def change(self, **fields: object) -> None:
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=list(fields))
        self.announce()

    def check_open(self) -> None:
        if self.archived:
            raise ValidationError(f"{self} is archived. Its GM can reopen it under Settings.")

    def announce(self) -> None:
        """Tell open pages to refresh. After the commit, so that no lock waits on another."""
        campaign = Campaign.objects.filter(pk=self.pk)
        transaction.on_commit(lambda: campaign.update(news=models.F("news") + 1), robust=True)


def forgotten() -> Campaign:
    """Takes over a deleted campaign's logs. It has no seats, so no later GM can read them."""
    return Campaign.objects.filter(system="").first() or Campaign.objects.create(archived=True)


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


class Attempts(models.Model):
    """How often a person has rolled a character from the start. It outlives drafts and seats."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="attempts")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    fresh_starts = models.PositiveIntegerField(default=0)
    # Characters rolled since their last was approved. All but the first are fresh starts.
    since_approval = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "player", name="one_count_each")]

    def __str__(self) -> str:
        return f"{self.player} in {self.campaign}: {self.fresh_starts}"


class GmBoard(models.Model):
    """What the GM is running for the whole table, such as an order of initiative."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="board")
    state = PackedField(default=dict)
    # What each recent move did and the state before it, newest last.
    log = PackedField(default=list)

    def __str__(self) -> str:
        return f"GM's board of {self.campaign}"


class Upload(models.Model):
    """A file between its preview and its import. In the database, so any app server can go on."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, default=new_token)
    content = models.BinaryField()
    at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"Upload by {self.player}"

    @classmethod
    def drop_abandoned(cls) -> None:
        cls.objects.filter(at__lt=timezone.now() - timedelta(hours=1)).delete()

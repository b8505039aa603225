from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.characters.summary import Summary
from campaigns.models import Campaign, Seat
from campaigns.packed import PackedField
from systems import registry
from systems.forms import Values
from systems.game import Draft, GameSystem
from systems.grants import Grants
from systems.sheet import Sheet
from systems.undo import Trail


class State(models.TextChoices):
    DRAFT = "draft", "Draft"
    SUBMITTED = "submitted", "Submitted"
    NEEDS_CHANGES = "needs_changes", "Needs changes"
    APPROVED = "approved", "Approved"


class Kind(models.TextChoices):
    PLAYER = "player", "Player character"
    NPC = "npc", "NPC"
    READY_MADE = "ready_made", "Ready-made"


class CharacterQuerySet(models.QuerySet["Character"]):
    def living(self) -> "CharacterQuerySet":
        """Those that aren't waiting in the bin."""
        return self.filter(deleted_at=None)

    def seen_from(self, seat: Seat) -> "CharacterQuerySet":
        """The campaign's characters that this seat knows of."""
        party = self.filter(campaign=seat.campaign_id, deleted_at=None)
        return party if seat.is_gm else party.filter(hidden=False)

    def for_lists(self) -> "CharacterQuerySet":
        return self.defer("choices", "grants", "offered", "changed_rules", "trail", "verdict")


class Character(models.Model):
    """The draft, and which revisions of it are waiting and approved."""

    # NPCs and unclaimed ready-mades have no owner: the campaign's GMs look after them.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="characters"
    )
    campaign = models.ForeignKey(Campaign, models.PROTECT, null=True, related_name="characters")
    system = models.CharField(max_length=40)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.PLAYER)
    hidden = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    deleted_at = models.DateTimeField(null=True)

    choices = PackedField()
    data_version = models.PositiveSmallIntegerField()
    grants = PackedField(Grants, default=Grants)
    # Grants from elsewhere, which count here only once the GM agrees.
    offered = PackedField(Grants, null=True)
    # The house rules of a character that is in no campaign.
    changed_rules = PackedField(default=dict)
    trail = PackedField(Trail, default=Trail)
    # Goes up with everything that an open builder would have to show.
    version = models.PositiveBigIntegerField(default=1)
    changed_at = models.DateTimeField(default=timezone.now)

    state = models.CharField(max_length=13, choices=State, default=State.DRAFT)
    # Whether the draft has been touched since it was last submitted.
    edited = models.BooleanField(default=True)
    submitted = models.ForeignKey("Revision", models.SET_NULL, null=True, related_name="+")
    approved = models.ForeignKey("Revision", models.SET_NULL, null=True, related_name="+")
    # What the GM wrote with the last approval or send-back.
    verdict = models.TextField(blank=True)

    # Copied from the sheet in play: the approved one or, until there is one, the draft's.
    name = models.CharField(max_length=120)
    summary = PackedField(Summary, default=Summary)
    # Changes with the picture, so that browsers can keep it. Blank when there is none.
    portrait_tag = models.CharField(max_length=16, blank=True)

    objects = CharacterQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> GameSystem:
        return registry.game(self.system)

    @property
    def house_rules(self) -> Values:
        return self.game.all_house_rules((self.campaign or self).changed_rules)

    @property
    def draft(self) -> Draft:
        """A new Draft each time: keep it, as it computes its sheet once."""
        choices = self.game.stored_choices(self.choices, self.data_version)
        return Draft(self.game, choices, self.house_rules, self.grants)

    @property
    def sheet_in_play(self) -> Sheet:
        sheet: Sheet = self.approved.sheet if self.approved else self.draft.sheet
        return sheet

from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from msgspec.structs import replace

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


STATE_LABELS = dict(State.choices)


class Kind(models.TextChoices):
    PLAYER = "player", "Player character"
    NPC = "npc", "NPC"
    READY_MADE = "ready_made", "Ready-made"


class Card(NamedTuple):
    """What a list shows of a character. Far quicker to load than the model."""

    id: int
    name: str
    summary: Summary
    system: str
    kind: str
    state: str
    hidden: bool
    retired: bool
    behind: bool
    portrait_tag: str
    campaign_id: int | None
    owner_id: int | None
    approved_id: int | None
    submitted_id: int | None
    deleted_at: datetime | None

    def get_state_display(self) -> str:
        return STATE_LABELS[self.state]


# How many characters or revisions a job for the whole party holds in memory at once.
FEW = 6


class CharacterQuerySet(models.QuerySet["Character"]):
    def living(self) -> "CharacterQuerySet":
        """Those that aren't waiting in the bin."""
        return self.filter(deleted_at=None)

    def seen_from(self, seat: Seat) -> "CharacterQuerySet":
        """The campaign's characters that this seat knows of."""
        party = self.filter(campaign=seat.campaign_id, deleted_at=None)
        return party if seat.is_gm else party.filter(hidden=False)

    def cards(self) -> list[Card]:
        rows = self.values_list(*Card._fields)
        return sorted(map(Card._make, rows), key=lambda card: (card.name.casefold(), card.id))

    def locked(self) -> "CharacterQuerySet":
        """Held until the transaction ends. Always in one order, which rules out deadlock."""
        return self.order_by("pk").select_for_update(of=["self"], no_key=True)


class Character(models.Model):
    """The draft, and which revisions of it are waiting and approved."""

    # NPCs and unclaimed ready-mades have no owner: the campaign's GMs look after them.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="characters"
    )
    campaign = models.ForeignKey(Campaign, models.PROTECT, null=True, related_name="characters")
    # Whose it was on another site, until the GM of an imported campaign hands it over.
    former_owner = models.CharField(max_length=80, blank=True)
    system = models.CharField(max_length=40)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.PLAYER)
    hidden = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    deleted_at = models.DateTimeField(null=True)

    choices = PackedField()
    data_version = models.PositiveSmallIntegerField()
    grants = PackedField(Grants, default=Grants, shared=True)
    # Grants from elsewhere, which count here only once the GM agrees.
    offered = PackedField(Grants, null=True)
    # The house rules of a character that is in no campaign.
    changed_rules = PackedField(default=dict)
    trail = PackedField(Trail, default=Trail)
    # Goes up with everything that an open builder would have to show.
    version = models.PositiveBigIntegerField(default=1)
    started_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    state = models.CharField(max_length=13, choices=State, default=State.DRAFT)
    # Whether the draft has been touched since it was last submitted.
    edited = models.BooleanField(default=True)
    submitted = models.ForeignKey("Revision", models.SET_NULL, null=True, related_name="+")
    approved = models.ForeignKey("Revision", models.SET_NULL, null=True, related_name="+")
    # Whether today's house rules, or today's code, would make the approved sheet otherwise.
    behind = models.BooleanField(default=False)
    # The last submission that was sent back, until the next approval.
    sent_back = models.ForeignKey("Revision", models.SET_NULL, null=True, related_name="+")
    # What the GM wrote with the last approval or send-back.
    verdict = models.TextField(blank=True)

    # Whether dice have fallen since it was started, or started over.
    rolled = models.BooleanField(default=False)
    # Open comments, counted so that a spend needn't look for any.
    comment_count = models.PositiveIntegerField(default=0)

    # Play state, and how much of its purse a waiting submission is holding.
    marks = PackedField(dict[str, int], default=dict)
    held = models.PositiveBigIntegerField(default=0)
    # Left off the GM's screen, and out of its moves for everyone.
    absent = models.BooleanField(default=False)

    # Copied from the sheet in play: the approved one or, until there is one, the draft's.
    name = models.CharField(max_length=120)
    summary = PackedField(Summary, default=Summary)
    # Changes with the picture, so that browsers can keep it. Blank when there is none.
    portrait_tag = models.CharField(max_length=16, blank=True)

    objects = CharacterQuerySet.as_manager()

    class Meta:
        # For the first few of a big party. PostgreSQL would otherwise walk the whole site's.
        indexes = [models.Index(fields=["campaign", "id"], name="party_in_order")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.pk])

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
        grants = self.grants
        if stored := self.marks.get(self.game.play.purse, 0) + self.held:
            grants = replace(grants, stored=stored)
        return Draft(self.game, choices, self.house_rules, grants)

    @property
    def undo_trail(self) -> Trail:
        """After an upgrade, the old entries are paths into a shape that is gone."""
        return self.trail if self.data_version == self.game.data_version else Trail()

    @property
    def sheet_in_play(self) -> Sheet:
        sheet: Sheet = self.approved.sheet if self.approved else self.draft.sheet
        return sheet

from functools import cached_property

from django.db import models
from django.utils import timezone

from campaigns.characters.models.character import Character
from campaigns.models import Campaign, forgotten
from campaigns.packed import PackedField
from systems import registry
from systems.game import Draft
from systems.grants import Grants
from systems.sheet import Sheet


class Revision(models.Model):
    """A snapshot that never changes: what went in, and the Sheet that came out."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="revisions")
    campaign = models.ForeignKey(Campaign, models.SET(forgotten), null=True, related_name="+")
    number = models.PositiveIntegerField()
    made_at = models.DateTimeField(default=timezone.now)

    choices = PackedField()
    data_version = models.PositiveSmallIntegerField()
    # All of them, since a game's defaults may change.
    house_rules = PackedField(shared=True)
    grants = PackedField(Grants)
    sheet = PackedField(Sheet)

    class Meta:
        constraints = [models.UniqueConstraint("character", "number", name="revisions_in_order")]

    def __str__(self) -> str:
        return f"Revision {self.number}"

    @cached_property
    def draft(self) -> Draft:
        """The same inputs under today's code. Its sheet may differ from the stored one."""
        game = registry.game(self.sheet.system)
        choices = game.stored_choices(self.choices, self.data_version)
        return Draft(game, choices, game.all_house_rules(self.house_rules), self.grants)

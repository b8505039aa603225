from django.db import models
from msgspec import Struct

from campaigns.characters.models.character import Character
from campaigns.models import Campaign
from campaigns.packed import PackedField
from systems.dice import Roll


class Finding(Struct, frozen=True):
    """What one of the game's secrets turned out to be."""

    label: str
    text: str
    rolls: tuple[Roll, ...] = ()
    revealed: bool = False


class Dossier(models.Model):
    """What a campaign's GMs know about a character. It stays behind when the character leaves."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="dossiers")
    notes = models.TextField(blank=True)
    secrets = PackedField(dict[str, Finding], default=dict)

    class Meta:
        constraints = [models.UniqueConstraint("character", "campaign", name="one_dossier_each")]

    def __str__(self) -> str:
        return f"Dossier on {self.character}"

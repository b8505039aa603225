"""The forms of the campaign pages. The kit's fields clean them, as they do choices."""

from collections.abc import Iterable
from typing import Self

from django import forms

from campaigns.characters.models import Kind
from campaigns.models import Campaign, Role
from systems import registry
from systems.fields import Text, Whole

MOST_CAST = 12


class GameForm(forms.Form):
    system = forms.ChoiceField(
        label="Game",
        choices=lambda: [(key, game.title) for key, game in registry.games().items()],
        error_messages={"required": "Choose a game."},
    )


class NewCampaignForm(GameForm):
    name = Text("Name", required=True)


class SettingsForm(forms.Form):
    name = Text("Name", required=True)
    sharing = forms.ChoiceField(choices=Campaign.Sharing.choices)


class RoleForm(forms.Form):
    role = forms.ChoiceField(choices=Role.choices)


class CastForm(forms.Form):
    kind = forms.ChoiceField(choices=[(Kind.NPC, "NPC"), (Kind.READY_MADE, "Ready-made")])
    count = Whole(1, MOST_CAST, "How many")
    finished = forms.BooleanField(required=False)


class VersionForm(forms.Form):
    """The version that the person was looking at."""

    version = forms.IntegerField()


class BatchForm(forms.Form):
    """Where the last batch of a preview left off."""

    after = Whole(0, 10**18)
    altered = Whole(0, 10**6)
    broken = Whole(0, 10**6)


class PartyForm(forms.Form):
    """Some of a campaign's characters, by id."""

    characters = forms.TypedMultipleChoiceField(
        coerce=int,
        error_messages={
            "required": "Tick at least one.",
            "invalid_choice": "One of those has left the campaign. Tick them again.",
        },
    )

    def among(self, ids: Iterable[int]) -> Self:
        self.fields["characters"].choices = [(pk, pk) for pk in ids]  # type: ignore[attr-defined]
        return self

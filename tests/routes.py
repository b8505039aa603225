"""Every address that the site has."""

from django.urls import URLResolver, get_resolver, reverse

from campaigns import seating
from campaigns.characters import portraits
from campaigns.characters.models import RollEntry
from tests.campaigns.characters.test_editing import picture


def routes(patterns, outer=()):
    for pattern in patterns:
        parts = (*outer, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, parts)
        else:
            yield pattern.name, parts


ROUTES = list(routes(get_resolver().url_patterns))


def every_address(table, character):
    """Each one's name, and its address for this character and its campaign."""
    campaign = table.campaign
    portraits.hang(character, portraits.develop(picture()))
    seating.invite(campaign.seats.get(player=table.gm.player), "player")
    known = {
        "campaign_id": campaign.pk,
        "source_id": campaign.pk,
        "character_id": character.pk,
        "seat_id": campaign.seats.get(player=table.fellow.player).pk,
        "invitation_id": campaign.invitations.get().pk,
        "token": campaign.invitations.get().token,
        "entry_id": RollEntry.objects.create(character=character).pk,
        "player_id": table.owner.player.pk,
        "number": 1,
        "extension": "csv",
        "key": "races",
    }
    for name, parts in ROUTES:
        known["step"] = "rules" if "campaign_id" in parts else "story"
        yield (
            name,
            reverse(name, kwargs={part: known.get(part, "x") for part in parts}) + "?stat=age",
        )

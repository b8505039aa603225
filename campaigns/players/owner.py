"""The one-time link that creates the site's owner."""

import secrets

from django.urls import reverse
from django.utils.crypto import constant_time_compare

from campaigns.players.models import Player, Site


def has_owner() -> bool:
    return Player.objects.filter(is_superuser=True, is_active=True).exists()


def owner_path() -> str | None:
    """The link's path, the same from every app server and start, until there is an owner."""
    if has_owner():
        return None
    Site.objects.filter(pk=Site.current().pk, owner_token="").update(
        owner_token=secrets.token_urlsafe(24)
    )
    return reverse("claim_site", args=[Site.current().owner_token])


def is_owner_token(token: str) -> bool:
    return constant_time_compare(token, Site.current().owner_token) and not has_owner()


def spend_owner_token(token: str) -> bool:
    """True for one caller only, even when two arrive at once."""
    return bool(Site.objects.filter(owner_token=token).update(owner_token=""))

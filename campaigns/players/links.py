from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from campaigns.players.models import Player


def absolute_url(request: HttpRequest, path: str) -> str:
    """The address to give to somebody else: a GM on localhost still hands out the public one."""
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def reset_path(player: Player) -> str:
    """Where a player chooses a new password. It works once, within PASSWORD_RESET_TIMEOUT."""
    player_id = urlsafe_base64_encode(str(player.pk).encode())
    return reverse("reset_password", args=[player_id, default_token_generator.make_token(player)])


def reset_link(request: HttpRequest, player: Player) -> str:
    return absolute_url(request, reset_path(player))

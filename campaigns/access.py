"""Views reach a campaign only through these. An outsider gets 404."""

from typing import cast

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns.models import Seat
from campaigns.players.models import Player

GM_ONLY = "Only a GM of this campaign can do that."


def signed_in(request: HttpRequest) -> Player:
    """The middleware lets nobody else this far."""
    return cast("Player", request.user)


def get_seat(request: HttpRequest, campaign_id: int, *, lock: bool = False) -> Seat:
    """`lock` holds the campaign until the transaction ends. Take it before any character's."""
    seats = Seat.objects.select_related("campaign")
    if lock:
        seats = seats.select_for_update(of=["campaign", "self"], no_key=True)
    seat = get_object_or_404(seats, campaign=campaign_id, player=request.user.pk)
    seat.player = signed_in(request)
    return seat


def get_gm_seat(request: HttpRequest, campaign_id: int, *, lock: bool = False) -> Seat:
    seat = get_seat(request, campaign_id, lock=lock)
    if not seat.is_gm:
        raise PermissionDenied(GM_ONLY)
    return seat

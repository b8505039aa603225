"""Starting a character, and everything under More."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import get_seat, signed_in
from campaigns.characters import keeping, starting
from campaigns.characters.access import (
    Access,
    get_as_gm,
    get_as_keeper,
    get_from_bin,
    get_known,
    get_to_edit,
)
from campaigns.characters.models import Kind
from campaigns.forms import GameForm
from campaigns.models import Campaign, Seat
from campaigns.replies import attempt, back, cleaned
from systems import registry


def new_character(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        with attempt(request):
            game = registry.game(cleaned(GameForm(request.POST))["system"])
            return redirect("build", starting.start(game, signed_in(request)).pk)
    return render(request, "characters/new.html", {"games": registry.games()})


@require_safe
def more(request: HttpRequest, character_id: int) -> HttpResponse:
    access = get_as_keeper(request, character_id)
    character = access.character
    campaigns = Campaign.objects.filter(
        seats__player=access.player, system=character.system, archived=False
    )
    context = {
        "access": access,
        "seats": _others(access),
        "campaigns": [] if character.campaign else campaigns,
    }
    return render(request, "characters/more.html", context)


@require_POST
def join(request: HttpRequest, character_id: int, campaign_id: int) -> HttpResponse:
    with attempt(request):
        seat = get_seat(request, campaign_id, lock=True)
        starting.join(
            get_to_edit(request, character_id, lock=True).character, seat.campaign, seat.player
        )
    return redirect("builder", character_id, "review")


@require_POST
def leave(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request, "It has left the campaign, and stays with its player."):
        access = get_as_keeper(request, character_id, lock=True)
        if not access.character.owner_id:
            raise ValidationError("This character has no player to go with. Hand it over first.")
        starting.leave(access.character, access.player)
    return redirect("home")


@require_POST
def copy(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request):
        return redirect("build", keeping.copy(get_to_edit(request, character_id)).pk)
    return redirect("more", character_id)


@require_POST
def hand_over(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request, "Handed over."):
        access, to = _to_part_with(request, character_id), request.POST.get("to")
        if access.character.campaign and to in (Kind.NPC, Kind.READY_MADE):
            keeping.recast(access.character, to, access.player)
        elif seat := next((seat for seat in _others(access) if str(seat.pk) == to), None):
            keeping.hand_over(access.character, seat.player, access.player)
        else:
            raise ValidationError("Choose somebody who is in this character's campaign.")
    return redirect(access.character.campaign or access.character)


@require_POST
def claim(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request, "It's yours."):
        access = get_known(request, character_id, lock=True)
        keeping.claim(access.character, access.player)
    return redirect(access.character)


@require_POST
def show(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request):
        access = get_as_gm(request, character_id, lock=True)
        keeping.set_hidden(access.character, "hide" in request.POST, access.player)
    return back(request, access.character)


@require_POST
def retire(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request):
        access = get_as_keeper(request, character_id, lock=True)
        keeping.set_retired(access.character, "retire" in request.POST, access.player)
    return redirect("more", character_id)


@require_POST
def delete(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request, "Deleted. To bring it back, open Deleted characters on this page."):
        access = _to_part_with(request, character_id)
        keeping.delete(access.character, access.player)
    return redirect("home")


@require_POST
def undelete(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request):
        access = get_from_bin(request, character_id)
        keeping.undelete(access.character, access.player)
    return redirect(access.character)


def _to_part_with(request: HttpRequest, character_id: int) -> Access:
    access = get_as_keeper(request, character_id, lock=True)
    if not access.may_part_with:
        raise PermissionDenied("Only this character's own player can do that.")
    return access


def _others(access: Access) -> list[Seat]:
    seats = Seat.objects.filter(campaign=access.character.campaign_id or 0).select_related("player")
    return [
        seat
        for seat in seats.order_by("player__username_key")
        if seat.player_id != access.character.owner_id
    ]

"""Who is at the table, and inviting more."""

from contextlib import nullcontext
from io import BytesIO

import segno
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from campaigns import seating
from campaigns.access import get_gm_seat, get_seat, signed_in
from campaigns.forms import RoleForm
from campaigns.models import Attempts, Invitation
from campaigns.players.forms import SignUpForm
from campaigns.players.limits import rate_limited
from campaigns.players.links import absolute_url
from campaigns.players.models import Player
from campaigns.replies import attempt, cleaned


@require_safe
def people(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = get_seat(request, campaign_id)
    campaign = seat.campaign
    invitations = campaign.invitations.filter(expires_at__gt=timezone.now()) if seat.is_gm else []
    attempts = campaign.attempts.all() if seat.is_gm and campaign.game.rolls_dice else []
    context = {
        "seat": seat,
        "seats": campaign.seats.select_related("player").order_by("role", "player__username_key"),
        "invitations": [(each, _link(request, each)) for each in invitations],
        "attempts": {each.player_id: each for each in attempts},
    }
    return render(request, "campaigns/people.html", context)


@require_safe
def qr_code(request: HttpRequest, campaign_id: int, invitation_id: int) -> HttpResponse:
    invitation = get_object_or_404(
        get_gm_seat(request, campaign_id).campaign.invitations, pk=invitation_id
    )
    svg = BytesIO()
    segno.make_qr(_link(request, invitation)).save(svg, "svg", light="#fff", omitsize=True)
    return HttpResponse(svg.getvalue(), "image/svg+xml", headers={"Cache-Control": "no-store"})


@require_POST
@rate_limited("invitation")
def invite(request: HttpRequest, campaign_id: int) -> HttpResponse:
    with attempt(request):
        seat = get_gm_seat(request, campaign_id, lock=True)
        seating.invite(seat, cleaned(RoleForm(request.POST))["role"])
    return redirect("people", campaign_id)


@require_POST
def revoke(request: HttpRequest, campaign_id: int, invitation_id: int) -> HttpResponse:
    with attempt(request, "That link no longer works."):
        get_gm_seat(request, campaign_id).campaign.invitations.filter(pk=invitation_id).delete()
    return redirect("people", campaign_id)


@login_not_required
@never_cache
@sensitive_post_parameters()
@rate_limited("invitation")
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    live = Invitation.objects.filter(expires_at__gt=timezone.now()).select_related(
        "campaign", "sender"
    )
    if not (found := live.filter(token=token).first()):
        return render(request, "campaigns/invitation_gone.html", status=404)
    posted = request.POST if request.method == "POST" else None
    form = None if request.user.is_authenticated else SignUpForm(posted)
    with transaction.atomic() if posted is not None else nullcontext():
        if form and form.is_valid():
            name, password = form.cleaned_data["username"], form.cleaned_data["password1"]
            login(request, Player.objects.create_user(name, password=password))
        if posted is not None and request.user.is_authenticated:
            seating.accept(found, signed_in(request))
            return redirect(found.campaign)
    return render(request, "campaigns/invitation.html", {"invitation": found, "form": form})


@require_POST
def change_role(request: HttpRequest, campaign_id: int, seat_id: int) -> HttpResponse:
    with attempt(request):
        seats = get_gm_seat(request, campaign_id, lock=True).campaign.seats
        seating.change_role(
            get_object_or_404(seats, pk=seat_id), cleaned(RoleForm(request.POST))["role"]
        )
    return redirect("people", campaign_id)


@require_POST
def remove(request: HttpRequest, campaign_id: int, seat_id: int) -> HttpResponse:
    with attempt(
        request, "Removed. They keep their characters, and the old invitations are revoked."
    ):
        gm = get_gm_seat(request, campaign_id, lock=True)
        seating.unseat(
            get_object_or_404(gm.campaign.seats.exclude(pk=gm.pk), pk=seat_id), gm.player
        )
    return redirect("people", campaign_id)


@require_POST
def another_try(request: HttpRequest, campaign_id: int, seat_id: int) -> HttpResponse:
    with attempt(request, "They can start over once more."):
        campaign = get_gm_seat(request, campaign_id, lock=True).campaign
        player = get_object_or_404(campaign.seats, pk=seat_id).player
        most = campaign.house_rules.get("fresh_starts", 0)
        Attempts.objects.filter(campaign=campaign, player=player, since_approval__gt=most).update(
            since_approval=most
        )
    return redirect("people", campaign_id)


@require_POST
def leave(request: HttpRequest, campaign_id: int) -> HttpResponse:
    with attempt(request, "You have left the campaign, and kept your characters."):
        seat = get_seat(request, campaign_id, lock=True)
        seating.unseat(seat, seat.player)
    return redirect("home")


def _link(request: HttpRequest, invitation: Invitation) -> str:
    return absolute_url(request, reverse("invitation", args=[invitation.token]))

"""A campaign's own page, its settings, and adding characters to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns import house_rules, polls, replies, seating
from campaigns.access import get_gm_seat, get_seat, signed_in
from campaigns.characters import keeping, starting
from campaigns.characters.models import Character
from campaigns.forms import CastForm, NewCampaignForm, SettingsForm
from campaigns.party import Party
from campaigns.replies import attempt, cleaned
from systems import registry


def new_campaign(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        with attempt(request):
            return redirect(
                seating.found(gm=signed_in(request), **cleaned(NewCampaignForm(request.POST)))
            )
    return render(request, "campaigns/new.html", {"games": registry.games()})


@require_safe
def campaign(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = get_seat(request, campaign_id)
    house_rules.notice_upgrade(seat)
    context = {"seat": seat, "party": Party(seat), "names": seating.names(seat.campaign)}
    return render(request, "campaigns/campaign.html", context)


@require_safe
def news(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return replies.news(request, polls.get_news(request, campaign_id))


def settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    if request.method != "POST":
        return render(
            request, "campaigns/settings.html", {"seat": get_gm_seat(request, campaign_id)}
        )
    with attempt(request, "Saved."):
        get_gm_seat(request, campaign_id, lock=True).campaign.change(
            **cleaned(SettingsForm(request.POST))
        )
    return redirect("campaign_settings", campaign_id)


@require_POST
def archive(request: HttpRequest, campaign_id: int) -> HttpResponse:
    with attempt(request):
        campaign = get_gm_seat(request, campaign_id, lock=True).campaign
        campaign.change(archived="archive" in request.POST)
        campaign.invitations.all().delete()
    return redirect(campaign)


def add_character(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The ways to add one. Posting starts a blank character."""
    if request.method == "POST":
        with attempt(request):
            seat = get_seat(request, campaign_id, lock=True)
            return redirect(
                "build", starting.start(seat.campaign.game, seat.player, seat.campaign).pk
            )
    seat = get_seat(request, campaign_id)
    loose = Character.objects.living().filter(
        owner=seat.player, campaign=None, system=seat.campaign.system
    )
    return render(request, "campaigns/add.html", {"seat": seat, "loose": loose.cards()})


@require_POST
def cast(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = get_gm_seat(request, campaign_id)
    with attempt(request, atomic=False):
        asked = cleaned(CastForm(request.POST))
        if not asked["finished"]:
            return redirect("build", keeping.cast(seat, asked["kind"], finished=False).pk)
        for _ in range(asked["count"]):
            keeping.cast(seat, asked["kind"], finished=True)
    return redirect(seat.campaign)

"""The party's numbers side by side, and awards."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import party_table
from campaigns.access import get_gm_seat
from campaigns.characters import granting
from campaigns.characters.forms import AwardForm
from campaigns.characters.models import Character
from campaigns.characters.models.character import FEW
from campaigns.forms import PartyForm
from campaigns.replies import attempt, back, cleaned


@require_safe
def numbers(request: HttpRequest, campaign_id: int) -> HttpResponse:
    seat = get_gm_seat(request, campaign_id)
    table = party_table.of(seat, request.GET.get("by", ""))
    return render(request, "campaigns/numbers.html", {"seat": seat, "table": table})


def award(request: HttpRequest, campaign_id: int) -> HttpResponse:
    if request.method == "POST":
        with attempt(request, "Awarded."):
            seat = get_gm_seat(request, campaign_id, lock=True)
            given, party = (
                AwardForm.award(cleaned(AwardForm(request.POST))),
                Character.objects.seen_from(seat),
            )
            chosen = cleaned(PartyForm(request.POST).among(party.values_list("pk", flat=True)))
            for character in party.filter(pk__in=chosen["characters"]).locked().iterator(FEW):
                granting.award(character, given, seat.player)
        return back(request, seat.campaign)
    seat = get_gm_seat(request, campaign_id)
    context = {
        "seat": seat,
        "cards": Character.objects.seen_from(seat).filter(retired=False).cards(),
        "budgets": seat.campaign.game.budget_labels,
    }
    return render(request, "campaigns/award.html", context)

from collections.abc import Iterable

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import replies
from campaigns.access import signed_in
from campaigns.characters.models import Character, State
from campaigns.models import Seat


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    seats = list(
        player.seats.select_related("campaign")
        .defer("campaign__changed_rules")
        .order_by("campaign__name")
    )
    running = [seat.campaign_id for seat in seats if seat.is_gm]
    to_review = Q(campaign__in=running, state=State.SUBMITTED)
    binned = Q(campaign__in=running, owner=None, deleted_at__isnull=False)
    characters = Character.objects.filter(Q(owner=player) | to_review | binned).cards()
    living = [each for each in characters if not each.deleted_at]
    mine = [each for each in living if each.owner_id == player.pk]
    context = {
        "seats": seats,
        "campaigns": {seat.campaign_id: seat.campaign for seat in seats},
        "mine": mine,
        "to_review": [c for c in living if c.state == State.SUBMITTED and c.campaign_id in running],
        "to_mend": [each for each in mine if each.state == State.NEEDS_CHANGES],
        "deleted": [each for each in characters if each.deleted_at],
        "stamp": _stamp((seat.campaign_id, seat.campaign.news) for seat in seats),
    }
    return render(request, "campaigns/home.html", context)


@require_safe
def news(request: HttpRequest) -> HttpResponse:
    seats = Seat.objects.filter(player=signed_in(request))
    return replies.news(request, _stamp(seats.values_list("campaign", "campaign__news")))


def _stamp(campaigns: Iterable[tuple[int, int]]) -> int:
    return hash(frozenset(campaigns))

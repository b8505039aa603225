"""PDFs of one character, a selection, the party or a blank sheet."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.access import get_gm_seat, signed_in
from campaigns.characters import copies
from campaigns.characters.access import get_to_read
from campaigns.characters.models import Character, Kind
from campaigns.forms import PartyForm
from campaigns.players.limits import rate_limited
from campaigns.players.models import Player
from campaigns.printing import pdf
from campaigns.printing.packet import Copy, Packet
from campaigns.replies import attempt, cleaned, download

OPTIONS = ("pencil", "sums", "double_sided")


@require_safe
def options(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    seat = get_gm_seat(request, campaign_id)
    return render(
        request,
        "campaigns/print.html",
        {"seat": seat, "cards": Character.objects.seen_from(seat).cards()},
    )


@require_safe
@rate_limited("print")
def party_pdf(request: HttpRequest, campaign_id: int) -> HttpResponseBase:
    seat = get_gm_seat(request, campaign_id)
    campaign, known = seat.campaign, Character.objects.seen_from(seat)
    if "blank" in request.GET:
        return _send(request, [copies.blank(campaign)], campaign.name)
    with attempt(request, atomic=False):
        party = known.filter(kind=Kind.PLAYER, retired=False)
        if "selection" in request.GET:
            chosen = cleaned(PartyForm(request.GET).among(known.values_list("pk", flat=True)))
            party = known.filter(pk__in=chosen["characters"])
        printed = copies.of_party(party, with_secrets="gm_copy" in request.GET)
        return _send(request, printed, campaign.name, gm_screen="gm_screen" in request.GET)
    return redirect("print_options", campaign_id)


@require_safe
@rate_limited("print")
def character_pdf(request: HttpRequest, character_id: int) -> HttpResponseBase:
    access = get_to_read(request, character_id)
    character = access.character
    copy = copies.of_character(access, draft=request.GET.get("of") == "draft")
    return _send(request, [copy], character.campaign.name if character.campaign else "")


def _send(
    request: HttpRequest, printed: Sequence[Copy], campaign: str, *, gm_screen: bool = False
) -> HttpResponseBase:
    options = {name: name in request.GET for name in OPTIONS}
    packet = Packet(printed, campaign, _paper(request), gm_screen=gm_screen, **options)
    printout = pdf.render(packet)
    if printout.warning:
        messages.warning(request, printout.warning)
    secret = " (GM's copy)" if any(copy.secrets for copy in printed) else ""
    return download(printout.pdf, packet.title + secret, "pdf", inline=True)


def _paper(request: HttpRequest) -> str:
    """The size that is asked for, which is then remembered."""
    player, asked = signed_in(request), request.GET.get("paper", "").lower()
    if asked in Player.Paper.values and asked != player.paper:
        player.paper = asked
        player.save(update_fields=["paper"])
    return player.paper

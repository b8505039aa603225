"""The GM's screen in play: everyone's tracks, and the moves for the whole table."""

from functools import partial

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from markupsafe import Markup

from campaigns import gm_board, polls
from campaigns.access import get_gm_seat
from campaigns.characters import recent
from campaigns.drawing import macros
from campaigns.forms import PartyForm
from campaigns.live import reply
from campaigns.live.edit import Edit
from campaigns.live.swaps import Swap, morph
from campaigns.models import GmBoard, Seat
from campaigns.replies import attempt, cleaned

# One mark changes one card.
_cards = recent.Latest[Markup](recent.as_marked)


@require_safe
@never_cache
@ensure_csrf_cookie
def table(request: HttpRequest, campaign_id: int) -> HttpResponse:
    # Read before the screen is drawn, so that it is never newer than what the page shows.
    version, seat = polls.get_table_version(request, campaign_id), get_gm_seat(request, campaign_id)
    context = {"seat": seat, "version": version, "screen": _screen(seat)}
    return render(request, "play/table.html", context)


@require_POST
def move(request: HttpRequest, campaign_id: int) -> HttpResponse:
    posted, text = Edit.posted(request.POST), ""
    try:
        with transaction.atomic():
            seat = get_gm_seat(request, campaign_id, lock=True)
            if posted.verb == "unmove":
                gm_board.undo(seat, posted.path)
            else:
                text = gm_board.make(seat, posted.path, posted.value, posted.row)
    except ValidationError as error:
        return reply.refusal(error)
    version = polls.get_table_version(request, campaign_id)
    said = Swap(text and macros("notices.html").notice(text), "innerHTML", "tray")
    return reply.swaps([morph(_screen(seat)), said], version)


@require_safe
def catch_up(request: HttpRequest, campaign_id: int) -> HttpResponse:
    if request.GET.get("seen") == (version := polls.get_table_version(request, campaign_id)):
        return reply.no_news()
    return reply.swaps([morph(_screen(get_gm_seat(request, campaign_id)))], version)


def roll_call(request: HttpRequest, campaign_id: int) -> HttpResponse:
    if request.method == "POST":
        with attempt(request):
            seat = get_gm_seat(request, campaign_id, lock=True)
            form = PartyForm(request.POST).among(
                gm_board.in_play(seat).values_list("pk", flat=True)
            )
            gm_board.call_the_roll(seat, cleaned(form)["characters"])
            return redirect("table", campaign_id)
    seat = get_gm_seat(request, campaign_id)
    here = gm_board.present(seat).values_list("pk", flat=True)[: gm_board.MOST_PRESENT]
    context = {"seat": seat, "cards": gm_board.in_play(seat).cards(), "here": set(here)}
    return render(request, "play/roll_call.html", context | {"most": gm_board.MOST_PRESENT})


def _screen(seat: Seat) -> str:
    board = GmBoard.objects.filter(campaign=seat.campaign).first() or GmBoard()
    party, draw = gm_board.at_the_table(seat), macros("play/screen.html")
    fight = gm_board.fight_of(board, party)
    cards = [
        _cards.get(each, partial(draw.card, each.pk, fight.party[str(each.pk)])) for each in party
    ]
    return Markup(draw.screen(seat, board, fight, cards, len(party) == gm_board.MOST_PRESENT))

"""Play mode: the board, a move, and the poll that keeps it current."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from markupsafe import Markup

from campaigns.characters import playing
from campaigns.characters.access import Access, get_as_keeper, get_version
from campaigns.drawing import macros
from campaigns.live import reply
from campaigns.live.edit import Edit
from campaigns.live.swaps import Swap, morph
from systems.play import Panel, Piece

LOG_LENGTH = 12


@require_safe
@never_cache
@ensure_csrf_cookie
def play(request: HttpRequest, character_id: int) -> HttpResponse:
    access = get_as_keeper(request, character_id)
    return render(request, "play/play.html", {"access": access, "board": board(access)})


@require_POST
def move(request: HttpRequest, character_id: int) -> HttpResponse:
    posted = Edit.posted(request.POST)
    try:
        with transaction.atomic():
            access = get_as_keeper(request, character_id, lock=True)
            character = access.character
            current, before = posted.seen == str(character.version), playing.piece_of(character)
            if posted.verb == "unmove":
                playing.undo(character, posted.path)
                return _everything(access)
            chosen = playing.find_move([playing.MARK, *character.game.play.moves], posted.path)
            values = playing.answers(chosen.fields, posted.value)
            entry = playing.make(character, chosen, values, posted.row, access.player)
    except ValidationError as error:
        return reply.refusal(error)
    except IntegrityError:
        return _everything(get_as_keeper(request, character_id))
    parts = macros("play/parts.html")
    said = Swap(parts.said(entry), "innerHTML", "tray")
    if not current:
        return _everything(access, said)
    logged = Swap(parts.entry(entry), "afterbegin", "play-log", "ol")
    return reply.swaps(
        [*_what_changed(before, playing.piece_of(character)), logged, said], character.version
    )


@require_safe
def catch_up(request: HttpRequest, character_id: int) -> HttpResponse:
    current = request.GET.get("seen") == str(get_version(request, character_id))
    return reply.no_news() if current else _everything(get_as_keeper(request, character_id))


def board(access: Access) -> str:
    character = access.character
    piece = playing.piece_of(character) if character.approved_id else None
    log = character.moves.filter(access.past).select_related("actor").order_by("-pk")[:LOG_LENGTH]
    return Markup(macros("play/parts.html").board(access, piece, log))


def _everything(access: Access, *extra: Swap) -> HttpResponse:
    return reply.swaps([morph(board(access)), *extra], access.character.version)


def _what_changed(before: Piece, after: Piece) -> Iterator[Swap]:
    parts, draw = macros("play/parts.html"), after.build.game.play.board
    old, new = list(draw(before)), list(draw(after))
    if len(old) != len(new):
        yield morph(parts.panels(after, new))
        return
    for place, (was, panel) in enumerate(zip(old, new, strict=True)):
        if was != panel or _stats(before, was) != _stats(after, panel):
            yield morph(parts.panel(after, panel, place))
            continue
        for key in panel.tracks:
            if (before[key], before.sheet.tracks[key]) != (after[key], after.sheet.tracks[key]):
                yield morph(parts.track(after, key))


def _stats(piece: Piece, panel: Panel) -> list[str]:
    return [piece.sheet.stats[key].text for key in panel.stats]

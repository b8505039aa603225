"""Who is at the table, and the GM's moves for all of them."""

import copy
from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.db.models import Q

from campaigns.characters import playing, recent
from campaigns.characters.models import Character, Kind
from campaigns.characters.models.character import CharacterQuerySet
from campaigns.models import GmBoard, Seat
from systems.forms import Rows
from systems.play import Fight

LOG_LENGTH = 30
MOST_PRESENT = 30
# All that a Piece is made from.
FOR_PLAY = ("system", "kind", "name", "started_at", "approved", "marks")


def in_play(seat: Seat) -> CharacterQuerySet:
    kinds = [Kind.PLAYER, Kind.NPC]
    party = Character.objects.seen_from(seat)
    return party.filter(retired=False, approved__isnull=False, kind__in=kinds)


def present(seat: Seat) -> CharacterQuerySet:
    """Past the most that the screen holds, the newest wait for the GM to make room."""
    return in_play(seat).filter(absent=False).order_by("pk")


def at_the_table(seat: Seat) -> list[Character]:
    party = list(present(seat).only(*FOR_PLAY)[:MOST_PRESENT])
    recent.load_approved(party)
    return sorted(party, key=lambda each: (each.kind != Kind.PLAYER, each.name.casefold()))


def call_the_roll(seat: Seat, here: Collection[int]) -> None:
    if len(here) > MOST_PRESENT:
        raise ValidationError(f"The screen holds {MOST_PRESENT}, and you ticked {len(here)}.")
    party = list(in_play(seat).locked().values_list("pk", flat=True))
    Character.objects.filter(pk__in=party).update(absent=~Q(pk__in=here))
    seat.campaign.announce()


def fight_of(board: GmBoard, party: list[Character]) -> Fight:
    pieces = {str(character.pk): playing.piece_of(character) for character in party}
    return Fight(pieces, copy.deepcopy(board.state))


def make(seat: Seat, key: str, query: str, token: str) -> str:
    """One of the GM's own moves, or a character's move for everyone. The campaign is locked."""
    board, _ = GmBoard.objects.get_or_create(campaign=seat.campaign)
    if any(entry["token"] == Rows.check_id(token) for entry in board.log):
        return ""
    play = seat.campaign.game.play
    move = playing.find_move([*play.gm_moves, *(m for m in play.moves if m.for_everyone)], key)
    values, before = playing.answers(move.fields, query), board.state
    if move.for_everyone:
        party = list(present(seat).locked()[:MOST_PRESENT])
        recent.load_approved(party)
        for character in party:
            playing.make(character, move, values, token, seat.player)
        text = f"{move.label}, for everyone."
    else:
        fight = fight_of(board, at_the_table(seat))
        text = move.run(fight, **values)
        board.state = fight.state
    board.log = [*board.log[1 - LOG_LENGTH :], {"token": token, "text": text, "before": before}]
    _save(board)
    return text


def undo(seat: Seat, token: str) -> None:
    """Only the newest, since each of these moves builds on the last."""
    board, _ = GmBoard.objects.get_or_create(campaign=seat.campaign)
    if board.log and board.log[-1]["token"] == token:
        board.state = board.log.pop()["before"]
        for character in in_play(seat).filter(moves__token=token).locked():
            playing.undo(character, token)
        _save(board)


def _save(board: GmBoard) -> None:
    board.save()
    board.campaign.announce()

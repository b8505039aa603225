"""The GM's moves for the whole table."""

import copy

from campaigns.characters import playing
from campaigns.characters.models import Character, Kind
from campaigns.characters.models.character import CharacterQuerySet
from campaigns.models import GmBoard, Seat
from systems.forms import Rows
from systems.play import Fight

LOG_LENGTH = 30


def in_play(seat: Seat) -> CharacterQuerySet:
    return (
        Character.objects.seen_from(seat)
        .filter(retired=False)
        .exclude(approved=None)
        .exclude(kind=Kind.READY_MADE)
    )


def fight_of(board: GmBoard, characters: list[Character]) -> Fight:
    party = {str(character.pk): playing.piece_of(character) for character in characters}
    return Fight(party, copy.deepcopy(board.state))


def make(seat: Seat, key: str, query: str, token: str) -> str:
    """One of the GM's own moves, or a character's move for everyone. The campaign is locked."""
    board, _ = GmBoard.objects.get_or_create(campaign=seat.campaign)
    if any(entry["token"] == Rows.check_id(token) for entry in board.log):
        return ""
    play, characters = seat.campaign.game.play, list(in_play(seat).locked())
    move = playing.find_move([*play.gm_moves, *(m for m in play.moves if m.for_everyone)], key)
    values, before = playing.answers(move.fields, query), board.state
    if move.for_everyone:
        for character in characters:
            playing.make(character, move, values, token, seat.player)
        text = f"{move.label}, for everyone."
    else:
        fight = fight_of(board, characters)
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
        for character in in_play(seat).locked():
            playing.undo(character, token)
        _save(board)


def _save(board: GmBoard) -> None:
    board.save()
    board.campaign.announce()

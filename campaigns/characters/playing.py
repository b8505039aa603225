"""Moves in play. Each is logged as a difference, so that any of them can be undone later."""

from collections.abc import Mapping, Sequence
from urllib.parse import parse_qsl

from django.core.exceptions import ValidationError

from campaigns.characters import recent
from campaigns.characters.models import Character, PlayEntry
from campaigns.characters.saving import save
from campaigns.players.models import Player
from systems.fields import Field, Text, Whole
from systems.forms import Rows, Values, at
from systems.names import quoted
from systems.play import Move, Piece
from systems.sheet import Sheet

MOST_MARKS = 2000

_sheets = recent.Latest[Sheet](recent.as_marked)


def _mark(piece: Piece, track: str, amount: int) -> str:
    if track not in piece.sheet.tracks:
        raise ValidationError("That track is no longer on the sheet.")
    if not amount:
        raise ValidationError("Zero would change nothing.")
    return piece.build.game.play.mark(piece, piece.sheet.tracks[track], amount)


MARK = Move("mark", "Mark", _mark, {"track": Text(), "amount": Whole(-(10**12), 10**12, "Amount")})


def piece_of(character: Character) -> Piece:
    if not (approved := recent.approved_of(character)):
        raise ValidationError(f"{character} has no approved sheet to play.")
    piece = Piece(approved.draft, approved.sheet, dict(character.marks))
    piece.sheet = _sheets.get(character, lambda: character.game.play.resheet(piece))
    return piece


def find_move(moves: Sequence[Move], key: str) -> Move:
    if move := next((move for move in moves if move.key == key), None):
        return move
    raise ValidationError(f"This game has no move called {quoted(key)}.")


def answers(fields: Mapping[str, Field], query: str) -> Values:
    """A move's fields, cleaned from the query string that the page sends."""
    given, values = dict(parse_qsl(query)), {}
    for key, field in fields.items():
        with at(str(field.label or key)):
            values[key] = field.clean(given.get(key, ""))
    return values


def make(character: Character, move: Move, values: Values, token: str, actor: Player) -> PlayEntry:
    """A token that was used before raises IntegrityError: the move has already counted."""
    piece = piece_of(character)
    text = move.run(piece, **values)
    before, after = character.marks, piece.marks
    if len(after) > MOST_MARKS:
        raise ValidationError(f"A sheet holds at most {MOST_MARKS} kinds of mark.")
    difference = {key: n for key in before | after if (n := after.get(key, 0) - before.get(key, 0))}
    save(character, marks=after)
    return PlayEntry.objects.create(
        character=character,
        campaign_id=character.campaign_id,
        actor=actor,
        text=text,
        difference=difference,
        token=Rows.check_id(token),
    )


def undo(character: Character, token: str) -> None:
    """Take back one move, and leave those made since."""
    if not (entry := character.moves.filter(token=Rows.check_id(token), undone=False).first()):
        return
    piece = piece_of(character)
    for key, amount in entry.difference.items():
        piece[key] -= amount
    save(character, marks=piece.marks)
    entry.undone = True
    entry.save(update_fields=["undone"])
    if character.campaign:
        character.campaign.announce()

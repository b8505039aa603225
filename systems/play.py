"""How a game declares what is done to an approved sheet at the table.

All play state is counters ("marks") by key, so that any move can be logged as a difference, and
undone. A track counts what is used up, which is why a changed maximum keeps the damage taken.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from django.core.exceptions import ValidationError

from systems.dice import Dice
from systems.fields import Field
from systems.sheet import Sheet, Track

if TYPE_CHECKING:
    from systems.game import Draft

MOST_MARKED = 10**15


@dataclass
class Piece:
    """A character in play. Moves change `marks` in place."""

    # The approved build. Read its choices and house rules; the numbers are on `sheet`.
    build: "Draft"
    sheet: Sheet
    marks: dict[str, int]
    dice: Dice = field(default_factory=Dice)

    def __getitem__(self, key: str) -> int:
        return self.marks.get(key, 0)

    def __setitem__(self, key: str, count: int) -> None:
        if count > 0:
            self.marks[key] = min(count, MOST_MARKED)
        else:
            self.marks.pop(key, None)

    def stat(self, key: str) -> int:
        return int(self.sheet.stats[key])

    def under(self, prefix: str) -> dict[str, int]:
        """The marks whose keys are "prefix:NAME", by name."""
        start = f"{prefix}:"
        return {key[len(start) :]: n for key, n in self.marks.items() if key.startswith(start)}

    def room(self, key: str) -> int:
        """How much more a track can take. One that the sheet lacks takes nothing."""
        if not (track := self.sheet.tracks.get(key)):
            return 0
        return max((MOST_MARKED if track.maximum is None else track.maximum) - self[key], 0)

    def mark(self, key: str, amount: int) -> int:
        """Mark as much as fits, and give what is left over."""
        fits = min(amount, self.room(key))
        self[key] += fits
        return amount - fits

    def clear(self, key: str, amount: int = MOST_MARKED) -> int:
        """Rub out up to this much, and give how much that was."""
        cleared = min(max(amount, 0), self[key])
        self[key] -= cleared
        return cleared


@dataclass(frozen=True)
class Move:
    """Something done in play. `run` takes the Piece and each field, and says what happened.

    It refuses by raising ValidationError.
    """

    key: str
    label: str
    run: Callable[..., str]
    fields: Mapping[str, Field] = field(default_factory=dict)
    # The GM can make this move for the whole party at once.
    for_everyone: bool = False


class Button(NamedTuple):
    """A move on the board. Its fields that aren't `given` are asked for."""

    move: str
    label: str = ""
    given: Mapping[str, str] = {}
    # The (value, label) pairs that a field offers, by its key.
    options: Mapping[str, Sequence[tuple[str, str]]] = {}


class Item(NamedTuple):
    name: str
    detail: str = ""
    button: Button | None = None


class Panel(NamedTuple):
    """A titled part of the board."""

    title: str
    # What must not be missed, as "Out cold". The GM's screen repeats it.
    alert: str = ""
    note: str = ""
    stats: Sequence[str] = ()
    tracks: Sequence[str] = ()
    items: Sequence[Item] = ()
    buttons: Sequence[Button] = ()


def every_track(piece: Piece) -> Iterable[Panel]:
    return [Panel("Tracks", tracks=list(piece.sheet.tracks))]


def mark_track(piece: Piece, track: Track, amount: int) -> str:
    """What the − and + beside a track do."""
    if amount > 0 and piece.mark(track.key, amount) == amount:
        raise ValidationError(f"{track.label} has no room for more marks.")
    if amount < 0 and not piece.clear(track.key, -amount):
        raise ValidationError(f"{track.label} has no marks to rub out.")
    return f"{track.label}: {reading(track, piece[track.key])}."


def reading(track: Track, marked: int) -> str:
    if track.maximum is None:
        return str(marked)
    if track.fills:
        return f"{marked} of {track.maximum}"
    return f"{max(track.maximum - marked, 0)} of {track.maximum} left"


@dataclass
class Fight:
    """What the GM runs for the whole table. Moves change `state`, which is plain JSON, in place."""

    party: Mapping[str, Piece]
    state: dict[str, Any]
    dice: Dice = field(default_factory=Dice)


@dataclass(frozen=True, kw_only=True)
class Play:
    board: Callable[[Piece], Iterable[Panel]] = every_track
    moves: Sequence[Move] = ()
    # What − and + do, for a game whose tracks overflow or have consequences.
    mark: Callable[[Piece, Track, int], str] = mark_track
    # The sheet as the marks leave it, such as with gear stowed.
    resheet: Callable[[Piece], Sheet] = lambda piece: piece.sheet
    # The key of a budget, and of the track whose marks a draft may spend through it.
    purse: str = ""
    # The GM's own board and its moves, which take a Fight in place of a Piece.
    gm_board: Callable[[Fight], Iterable[Panel]] = lambda fight: ()
    gm_moves: Sequence[Move] = ()

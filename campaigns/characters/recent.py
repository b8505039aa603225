"""What this process has just worked out about a character, so that the next request needn't.

Each key names something that can't change, so an entry is either exact or missed.
"""

from collections.abc import Callable, Sequence
from threading import Lock
from typing import Generic, TypeVar

from campaigns.characters.models import Character, Revision
from systems.game import Draft

T = TypeVar("T")
MOST = 64


class Latest(Generic[T]):
    """One value for each of the characters that were used last, good while its key is equal."""

    def __init__(self, key: Callable[[Character], object]) -> None:
        self.key = key
        self.entries: dict[int, tuple[object, T]] = {}
        self.lock = Lock()

    def find(self, character: Character) -> T | None:
        entry = self.entries.get(character.pk)
        return entry[1] if entry and entry[0] == self.key(character) else None

    def get(self, character: Character, make: Callable[[], T]) -> T:
        return self.put(character, self.find(character) or make())

    def put(self, character: Character, value: T) -> T:
        with self.lock:
            self.entries.pop(character.pk, None)
            self.entries[character.pk] = (self.key(character), value)
            if len(self.entries) > MOST:
                del self.entries[next(iter(self.entries))]
        return value


def approval(character: Character) -> object:
    # The time tells apart characters whose ids were used again after a rollback.
    return character.started_at, character.approved_id


def as_marked(character: Character) -> object:
    return approval(character), dict(character.marks)


_drafts = Latest[Draft](lambda character: (character.version, character.changed_at))
_approved = Latest[Revision](approval)


def draft_of(character: Character) -> Draft:
    """With its sheet, so that a spend computes one and not two."""
    return _drafts.get(character, lambda: character.draft)


def remember(character: Character, draft: Draft) -> Draft:
    return _drafts.put(character, draft)


def approved_of(character: Character) -> Revision | None:
    load_approved([character])
    return character.approved


def load_approved(party: Sequence[Character]) -> None:
    """Give each character its approved revision, in at most one query."""
    known = {each: _approved.find(each) for each in party if each.approved_id}
    missing = [each.approved_id for each, revision in known.items() if not revision]
    loaded = Revision.objects.in_bulk(missing) if missing else {}
    for character, revision in known.items():
        character.approved = _approved.put(character, revision or loaded[character.approved_id])

"""What this process has just worked out about a character, so that the next request needn't.

Each key names something that can't change, so an entry is either exact or missed.
"""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from campaigns.characters.models import Character, Revision
from systems.game import Draft

T = TypeVar("T")
MOST = 64


class Latest(Generic[T]):
    """One value for each of the characters that were used last."""

    def __init__(self) -> None:
        self.entries: dict[int, tuple[Hashable, T]] = {}
        self.lock = Lock()

    def get(self, character: Character, key: Hashable, make: Callable[[], T]) -> T:
        entry = self.entries.get(character.pk)
        return entry[1] if entry and entry[0] == key else self.put(character, key, make())

    def put(self, character: Character, key: Hashable, value: T) -> T:
        with self.lock:
            self.entries.pop(character.pk, None)
            self.entries[character.pk] = (key, value)
            if len(self.entries) > MOST:
                del self.entries[next(iter(self.entries))]
        return value


_drafts = Latest[Draft]()
_approved = Latest[Revision | None]()


def draft_of(character: Character) -> Draft:
    """With its sheet, so that a spend computes one and not two."""
    return _drafts.get(character, _stamp(character), lambda: character.draft)


def remember(character: Character, draft: Draft) -> Draft:
    return _drafts.put(character, _stamp(character), draft)


def approved_of(character: Character) -> Revision | None:
    def load() -> Revision | None:
        if revision := character.approved:
            revision.character = character
        return revision

    # The time tells apart characters whose ids were used again after a rollback.
    character.approved = _approved.get(
        character, (character.started_at, character.approved_id), load
    )
    return character.approved


def _stamp(character: Character) -> Hashable:
    return character.version, character.changed_at

"""The last draft that this process made of each character, so a spend computes one sheet, not two.

Any change to a character moves its version and time, so an entry is either exact or missed.
"""

from datetime import datetime
from threading import Lock

from campaigns.characters.models import Character
from systems.game import Draft

MOST = 64

_drafts: dict[int, tuple[tuple[int, datetime], Draft]] = {}
_lock = Lock()


def draft_of(character: Character) -> Draft:
    stamp, draft = _drafts.get(character.pk, (None, None))
    if draft and stamp == (character.version, character.changed_at):
        return draft
    return remember(character, character.draft)


def remember(character: Character, draft: Draft) -> Draft:
    with _lock:
        _drafts.pop(character.pk, None)
        _drafts[character.pk] = ((character.version, character.changed_at), draft)
        if len(_drafts) > MOST:
            del _drafts[next(iter(_drafts))]
    return draft

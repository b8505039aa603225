from campaigns.characters.models.character import Character, Kind, State
from campaigns.characters.models.comment import Comment
from campaigns.characters.models.dossier import Dossier, Finding
from campaigns.characters.models.event import Event
from campaigns.characters.models.play_entry import PlayEntry
from campaigns.characters.models.portrait import Portrait
from campaigns.characters.models.revision import Revision
from campaigns.characters.models.roll_entry import RollEntry, Source

__all__ = [
    "Character",
    "Comment",
    "Dossier",
    "Event",
    "Finding",
    "Kind",
    "PlayEntry",
    "Portrait",
    "Revision",
    "RollEntry",
    "Source",
    "State",
]

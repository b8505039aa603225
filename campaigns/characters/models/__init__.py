from campaigns.characters.models.character import Character, Kind, State
from campaigns.characters.models.event import Event
from campaigns.characters.models.portrait import Portrait
from campaigns.characters.models.revision import Revision

__all__ = ["Character", "Event", "Kind", "Portrait", "Revision", "State"]

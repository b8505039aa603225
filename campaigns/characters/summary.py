"""What lists show of a character, stored so that a campaign page computes no sheets."""

from msgspec import Struct

from systems.game import GameSystem
from systems.numbers import for_file
from systems.sheet import Sheet

DESCRIPTION_LENGTH = 160


class Summary(Struct, frozen=True, omit_defaults=True):
    tagline: str = ""
    description: str = ""
    # The game's party stats: label, text, and the number to sort by.
    stats: tuple[tuple[str, str, float], ...] = ()
    errors: int = 0


def summarize(game: GameSystem, sheet: Sheet) -> Summary:
    description = sheet.description
    if len(description) > DESCRIPTION_LENGTH:
        description = description[:DESCRIPTION_LENGTH].rsplit(maxsplit=1)[0] + "…"
    stats = (sheet.stats[key] for key in game.party_stats if key in sheet.stats)
    shown = tuple((stat.label, stat.text, for_file(stat.value)) for stat in stats)
    return Summary(sheet.tagline, description, shown, len(sheet.errors))

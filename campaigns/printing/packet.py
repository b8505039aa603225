"""What is to be printed. Nothing here needs the database, so `chargen sheet` shares it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.utils import dateformat, timezone

from systems.sheet import Section, Sheet

# Each paper size, and Typst's name for it.
PAPERS = {"a4": "a4", "letter": "us-letter"}


@dataclass(frozen=True)
class Copy:
    """One character's Sheet, with what the site knows besides."""

    sheet: Sheet
    player: str = ""
    # For the footer, as "Revision 3, approved 2 January 2027".
    edition: str = ""
    # A caution at the top of the sheet, as "Not approved".
    stamp: str = ""
    portrait: bytes = b""
    # How much of each track is marked off in play.
    marks: Mapping[str, int] = field(default_factory=dict)
    # Printed under a warning, on the GM's own pages.
    secrets: Sequence[Section] = ()
    # Leave every value to be written in.
    blank: bool = False


@dataclass(frozen=True)
class Packet:
    copies: Sequence[Copy]
    campaign: str = ""
    paper: str = "a4"
    pencil: bool = False
    sums: bool = False
    double_sided: bool = False
    gm_screen: bool = False

    @property
    def title(self) -> str:
        if len(self.copies) > 1 or self.gm_screen:
            return self.campaign or "Characters"
        [copy] = self.copies
        return f"{copy.sheet.game_title} blank sheet" if copy.blank else copy.sheet.name


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    # Says which letters have no font, if any.
    warning: str


def dated(moment: datetime) -> str:
    return dateformat.format(timezone.localtime(moment), "j F Y")

"""A Packet to a PDF. Typst gets the words as JSON data, so none of them is ever read as markup."""

from functools import cache
from pathlib import Path

import msgspec
import typst

from campaigns.printing import contents, fonts, looks
from campaigns.printing.packet import Packet, Printout


def render(packet: Packet) -> Printout:
    document = contents.document(packet)
    warning = fonts.warning(msgspec.json.encode(document).decode())
    files = {
        **_layout(),
        **looks.ornaments(packet),
        **contents.portraits(packet),
        "packet.json": msgspec.json.encode(document | {"warning": warning}),
    }
    # A compiler can't be shared between threads, and costs little once the fonts are loaded.
    pdf = typst.compile(files, font_paths=fonts.installed())  # type: ignore[call-overload]
    return Printout(pdf, warning)


@cache
def _layout() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in Path(__file__).with_name("layout").iterdir()}

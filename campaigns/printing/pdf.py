"""A Packet to a PDF. Typst gets the words as JSON data, so none of them is ever read as markup."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from io import BytesIO
from pathlib import Path

import msgspec

from campaigns.printing import contents, fonts, looks
from campaigns.printing.contents import Data
from campaigns.printing.packet import Packet, Printout
from campaigns.printing.typesetting import AT_ONCE, typeset

# Typst needs up to 40 MB for each character that it sets, so a party goes in batches.
BATCH = 3


def render(packet: Packet) -> Printout:
    document = contents.document(packet)
    warning = fonts.warning(msgspec.json.encode(document).decode())
    shared, portraits = _layout() | looks.ornaments(packet), contents.portraits(packet)

    def set_batch(batch: Data) -> bytes:
        names = (character["portrait"] for character in batch["characters"])
        pictures = {name: portraits[name] for name in names if name}
        files = shared | pictures | {"packet.json": msgspec.json.encode(batch)}
        # Binding would drop the tags that screen readers use, so only a single batch has them.
        return typeset(files, pdf_tags=len(packet.copies) <= BATCH)

    with ThreadPoolExecutor(AT_ONCE) as pool:
        parts = list(pool.map(set_batch, _batches(document | {"warning": warning})))
    return Printout(parts[0] if len(parts) == 1 else _bound(parts, packet), warning)


def _batches(document: Data) -> Iterator[Data]:
    characters = document["characters"]
    for start in range(0, len(characters), BATCH):
        only_once = {"screen": None, "warning": ""} if start else {}
        yield document | only_once | {"characters": characters[start : start + BATCH]}


def _bound(parts: Iterable[bytes], packet: Packet) -> bytes:
    # Slow to import, and most workers never need it.
    from pypdf import PdfWriter

    book, file = PdfWriter(), BytesIO()
    for part in parts:
        if packet.double_sided and len(book.pages) % 2:
            book.add_blank_page()
        book.append(BytesIO(part))
    book.add_metadata({"/Title": packet.title})
    book.write(file)
    return file.getvalue()


@cache
def _layout() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in Path(__file__).with_name("layout").iterdir()}

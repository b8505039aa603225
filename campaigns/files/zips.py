"""Opening a zip, be it a campaign or a workbook, within a limit on what it unpacks to."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.core.exceptions import ValidationError

MOST_MEMBERS = 5000


def is_zip(content: bytes) -> bool:
    return content.startswith(b"PK")


@contextmanager
def opened(content: bytes, most_bytes: int) -> Iterator[ZipFile]:
    """Sizes are those that the zip declares. `read` never unpacks more than that."""
    try:
        with ZipFile(BytesIO(content)) as archive:
            members = archive.infolist()
            if len(members) > MOST_MEMBERS:
                raise ValidationError(f"The file holds more than {MOST_MEMBERS} parts.")
            if sum(member.file_size for member in members) > most_bytes:
                raise ValidationError(f"The file unpacks to more than {most_bytes // 2**20} MB.")
            if any(member.flag_bits & 1 for member in members):
                raise ValidationError("The file has a password. Save it without one.")
            if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
                raise ValidationError("The file is packed in an unusual way. Use a plain zip.")
            yield archive
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise ValidationError("The file is cut short or damaged.") from None


def read(archive: ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size + 1)

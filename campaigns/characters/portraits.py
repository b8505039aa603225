"""Turns an upload into a portrait: upright, cropped, and with nothing of the original file left."""

import hashlib
from io import BytesIO
from typing import IO

from django.core.exceptions import ValidationError
from PIL import Image, ImageOps

from campaigns.characters.models import Character, Portrait
from campaigns.characters.saving import save

SIZE = (480, 600)
MOST_BYTES = 25 * 2**20
MOST_PIXELS = 64_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")


def develop(upload: IO[bytes]) -> bytes:
    if upload.seek(0, 2) > MOST_BYTES:
        raise ValidationError(f"That picture is larger than {MOST_BYTES // 2**20} MB.")
    upload.seek(0)
    too_many = ValidationError(f"That picture has more than {MOST_PIXELS // 10**6} megapixels.")
    try:
        with Image.open(upload, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_many
            image.draft(None, (2 * SIZE[1],) * 2)
            picture = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError):
        message = "That isn't a whole JPEG, PNG, WebP, GIF or AVIF picture."
        raise ValidationError(message) from None
    # Faces tend to be near the top.
    picture = ImageOps.fit(picture, SIZE, centering=(0.5, 0.25))
    paper, jpeg = Image.new("RGB", SIZE, "white"), BytesIO()
    paper.paste(picture, mask=picture)
    paper.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def hang(character: Character, jpeg: bytes | None) -> None:
    """Set the portrait, or with None remove it. It needs no approval."""
    if jpeg:
        Portrait.objects.update_or_create(character=character, defaults={"jpeg": jpeg})
    else:
        Portrait.objects.filter(character=character).delete()
    save(character, portrait_tag=hashlib.sha256(jpeg).hexdigest()[:16] if jpeg else "")

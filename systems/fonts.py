"""Serves heading fonts out of the packages that they come in, as static files."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.finders import BaseFinder
from django.core.files.storage import FileSystemStorage

from systems.game import Look
from systems.registry import games

SITE_LOOK = Look(
    font=files("fontpkg_dm_serif_display") / "files/DMSerifDisplay-Regular.ttf",
    font_family="DM Serif Display",
)


def font_files() -> list[Path]:
    looks = [SITE_LOOK, *(game.look for game in games().values())]
    return sorted({Path(str(look.font)) for look in looks if look.font})


class TypefaceFinder(BaseFinder):
    """Finds "fonts/NAME" for each font in use, and none of its other weights."""

    def check(self, **kwargs: Any) -> list[Any]:
        return []

    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        found = [str(font) for font in font_files() if Path(path) == Path("fonts", font.name)]
        return found[0] if found and not find_all else found

    def list(self, ignore_patterns: Any) -> Iterator[tuple[str, FileSystemStorage]]:
        for font in font_files():
            storage = FileSystemStorage(font.parent)
            storage.prefix = "fonts"  # type: ignore[attr-defined]
            yield font.name, storage

"""Finds the installed games, and names any that is declared wrongly."""

import hashlib
import inspect
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from systems.game import GameSystem

GROUP = "chargen.systems"


class PluginError(Exception):
    pass


def app_names() -> list[str]:
    """Each game's package, for INSTALLED_APPS. Nothing is imported, so settings can call it."""
    modules = (entry.module for entry in entry_points(group=GROUP))
    return sorted({module.rpartition(".")[0] or module for module in modules})


@cache
def games() -> dict[str, "GameSystem"]:
    found: dict[str, GameSystem] = {}
    for entry in entry_points(group=GROUP):
        if entry.name in found:
            raise _blame(entry, "another installed game has the same key.")
        found[entry.name] = _load(entry)
    return dict(sorted(found.items(), key=lambda item: item[1].title))


def game(key: str) -> "GameSystem":
    """The game with this key or, once its plugin is removed, a read-only stand-in."""
    if found := games().get(key):
        return found
    from systems.missing import stand_in

    return stand_in(key)


@cache
def code_stamp(key: str) -> str:
    """Changes whenever the code of this game, or of the kit, does."""
    digest = hashlib.sha256()
    sources = sorted(Path(__file__).parent.glob("*.py"))
    sources += sorted(Path(inspect.getfile(game(key).rules)).parent.rglob("*.py"))
    for source in sources:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _load(entry: EntryPoint) -> "GameSystem":
    from systems.declaration import faults

    try:
        loaded: GameSystem = entry.load()
        fault = next(faults(entry.name, loaded), None)
    except Exception as error:
        raise _blame(entry, f"{type(error).__name__}: {error}") from error
    if fault:
        raise _blame(entry, fault)
    return loaded


def _blame(entry: EntryPoint, fault: str) -> PluginError:
    return PluginError(f"The game plugin “{entry.name}” ({entry.value}) can't be used: {fault}")

"""How a game lays out its builder, and its house-rules form."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from systems.paths import outward


@dataclass(frozen=True)
class Show:
    """A section of the sheet, kept live inside a step.

    `template` names one of the game's own, whose `section` macro draws it there.
    """

    section: str
    template: str = ""


@dataclass(frozen=True)
class Do:
    """The button of one of the game's actions."""

    action: str


class Box:
    """Parts under a heading. A folded box opens on asking; the rules can `hide` one by its key.

    `style` is a CSS class: "card", "grid" and "inline" come with Chargen.
    """

    def __init__(
        self,
        title: str,
        *parts: "Part",
        help: str = "",
        style: str = "",
        folded: bool = False,
        key: str = "",
    ) -> None:
        self.title, self.parts, self.help = title, parts, help
        self.style, self.folded, self.key = style, folded, key


# A string is the path of a field.
Part: TypeAlias = str | Show | Do | Box


class Step:
    """One page of the builder. The rules can `hide` it as "step:KEY"."""

    def __init__(self, key: str, title: str, *parts: Part, intro: str = "") -> None:
        self.key, self.title, self.parts, self.intro = key, title, parts, intro
        leaves = list(_leaves(parts))
        self.paths = [part for part in leaves if isinstance(part, str)]
        self._prefixes = tuple(f"{path}." for path in self.paths)
        self._outer = {outer for path in self.paths for outer in outward(path)}
        self.actions = [part.action for part in leaves if isinstance(part, Do)]

    def holds(self, path: str) -> bool:
        """Whether the control for this path is on the page."""
        return path in self.actions or f"{path}.".startswith(self._prefixes)

    def concerns(self, field: str) -> bool:
        """Whether a problem with this field is mended here."""
        return self.holds(field) or field in self._outer


def story(*parts: Part) -> Step:
    """The step that every game has, with the game's own descriptive fields first."""
    intro = "None of this costs anything, and all of it goes on the sheet."
    return Step("story", "Story", *parts, "description", "history", "possessions", intro=intro)


def _leaves(parts: tuple[Part, ...]) -> Iterator[str | Show | Do]:
    for part in parts:
        if isinstance(part, Box):
            yield from _leaves(part.parts)
        else:
            yield part

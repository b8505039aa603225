"""A Sheet: the plain data that every page, diff, PDF and file is drawn from.

Revisions store it, so a field may be added here, with a default, but never renamed.
"""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, field

from systems.numbers import Number, show
from systems.sums import Term


class Stat(Struct, frozen=True, omit_defaults=True, gc=False):
    key: str
    label: str
    value: Number
    terms: tuple[Term, ...]
    # Shown in place of the value, as "2d10" or "12 m".
    face: str = ""
    # The value of a stat that isn't a number, as "ambidextrous".
    word: str = ""
    adjusted: bool = False

    @property
    def text(self) -> str:
        return self.face or self.word.capitalize() or show(self.value)

    def __int__(self) -> int:
        return int(self.value)


class Budget(Struct, frozen=True):
    key: str
    label: str
    spent: Number
    total: Number
    terms: tuple[Term, ...]

    @property
    def left(self) -> Number:
        return self.total - self.spent


class Purchase(Struct, frozen=True, array_like=True, gc=False):
    budget: str
    label: str
    cost: Number
    # What was bought, as its price function takes it. None for a cost that is never locked in.
    level: Any = None


class Problem(Struct, frozen=True, omit_defaults=True):
    # A path into the choices, or a budget's key.
    field: str
    severity: Literal["error", "warning"]
    message: str
    # The name under which a GM can waive an error.
    rule: str = ""
    # Pointed out at review.
    for_gm: bool = False


class Track(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something marked off in play, drawn as boxes. Without a maximum it is a free count."""

    key: str
    label: str
    maximum: int | None
    tint: Literal["", "green", "yellow", "red", "black"] = ""
    # Read as how much is marked, like wounds, and not as how much is left, like Health.
    fills: bool = False


class Row(Struct, frozen=True, omit_defaults=True, gc=False):
    """A line of a table: text cells, then a cell for each stat key or blank, then any boxes."""

    key: str
    cells: tuple[str, ...]
    detail: str = ""
    stats: tuple[str, ...] = ()
    track: str = ""


class Stroke(Struct, frozen=True, omit_defaults=True):
    points: tuple[tuple[float, float], ...]
    width: float = 2
    closed: bool = False


class Figure(Struct, frozen=True):
    """A line drawing on a square of 100 by 100, with y running down."""

    caption: str
    strokes: tuple[Stroke, ...]


class Section(Struct, frozen=True, omit_defaults=True):
    """A titled part of the sheet. Whatever it holds is drawn in the order of these fields."""

    key: str
    title: str
    figures: Sequence[Figure] = ()
    stats: Sequence[str] = ()
    tracks: Sequence[str] = ()
    columns: Sequence[str] = ()
    rows: Sequence[Row] = ()
    text: str = ""
    # Said in place of an empty section on screen. Paper leaves room to write instead.
    empty: str = ""
    wide: bool = False
    # Where it appears, besides any builder step that shows it by name.
    place: Literal["everywhere", "sheet", "builder"] = "everywhere"

    @property
    def is_long(self) -> bool:
        """Beside the builder, such a list is folded, so that it buries nothing."""
        return len(self.rows) > 40

    @property
    def is_empty(self) -> bool:
        return not (self.figures or self.stats or self.tracks or self.rows or self.text)


class Hints(Struct):
    """What the builder shows beside its controls, by path. Never stored."""

    prices: dict[str, Number] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    options: dict[str, tuple[tuple[str, str], ...]] = field(default_factory=dict)
    hidden: set[str] = field(default_factory=set)


class Sheet(Struct, omit_defaults=True):
    system: str
    game_title: str
    name: str
    tagline: str = ""
    description: str = ""
    stats: dict[str, Stat] = field(default_factory=dict)
    budgets: dict[str, Budget] = field(default_factory=dict)
    purchases: dict[str, Purchase] = field(default_factory=dict)
    tracks: dict[str, Track] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    hints: Hints = field(default_factory=Hints)

    def values_in(self, row: Row) -> list[str]:
        return [self.stats[key].text if key else "" for key in row.stats]

    def take_in(self, part: "Sheet") -> None:
        """Add what the rules wrote on a sheet of its own."""
        self.stats |= part.stats
        self.purchases |= part.purchases
        self.tracks |= part.tracks
        self.problems += part.problems
        hints, more = self.hints, part.hints
        hints.prices |= more.prices
        hints.notes |= more.notes
        hints.options |= more.options
        hints.hidden |= more.hidden

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def legal(self) -> bool:
        return not self.errors

    @property
    def shown_budgets(self) -> list[Budget]:
        return [budget for budget in self.budgets.values() if budget.total or budget.spent]

    @property
    def shown_sections(self) -> list[Section]:
        """The sections of the sheet page and the PDF."""
        return [section for section in self.sections if section.place != "builder"]

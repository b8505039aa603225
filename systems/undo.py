"""Undo and redo."""

from django.core.exceptions import ValidationError
from msgspec import Struct

from systems.changes import Change, apply, revert
from systems.forms import Values

MOST_UNDOS = 50


class Trail(Struct, frozen=True, omit_defaults=True):
    """Each entry holds the changes that one click made."""

    done: tuple[list[Change], ...] = ()
    undone: tuple[list[Change], ...] = ()

    def after(self, changes: list[Change], *, typing: bool = False) -> "Trail":
        """The trail with one more entry. A run of typing in one field is a single entry."""
        done = self.done
        if typing and done and [change.path for change in done[-1]] == [changes[0].path]:
            *earlier, [started] = done
            done, changes = tuple(earlier), [Change(started.path, started.before, changes[0].after)]
        return Trail((*done[1 - MOST_UNDOS :], changes))

    def undo(self, values: Values) -> tuple[Values, "Trail"]:
        if not self.done:
            raise ValidationError("There is nothing to undo.")
        last = self.done[-1]
        return revert(values, last), Trail(self.done[:-1], (*self.undone, last))

    def redo(self, values: Values) -> tuple[Values, "Trail"]:
        if not self.undone:
            raise ValidationError("There is nothing to redo.")
        last = self.undone[-1]
        return apply(values, last), Trail((*self.done, last), self.undone[:-1])

"""One change, as the browser posts it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.http import QueryDict

from systems import changes, edits, paths
from systems.changes import Change
from systems.dice import Roll
from systems.fields import Bonuses, Named, Text, Words
from systems.forms import Group, Values
from systems.names import quoted
from systems.undo import Trail


class Outcome(NamedTuple):
    values: Values
    trail: Trail
    changes: list[Change]
    # The path of the text box that is being typed in, which the reply leaves alone.
    typing: str = ""
    notice: str = ""
    rolls: Sequence[Roll] = ()
    # The path of a choice that was stored just as the page already shows it.
    echoed: str = ""


@dataclass(frozen=True)
class Edit:
    # "set", "add", "remove", "undo", "redo", or "do" for one of the game's actions.
    verb: str
    path: str
    value: str
    # What the page last knew this field to hold.
    was: str | None
    # The new row's id. The page picks it, so that sending again adds no second row.
    row: str
    # The version that the page shows.
    seen: str
    # What real dice have shown so far for this action. None leaves the rolling to the server.
    real_dice: list[str] | None = None

    @classmethod
    def posted(cls, post: QueryDict) -> "Edit":
        verb, path, value, row, seen = (
            post.get(key, "") for key in ("verb", "path", "value", "row", "seen")
        )
        real_dice = post.get("real_dice")
        typed = None if real_dice is None else real_dice.splitlines()
        return cls(verb, path, value, post.get("was"), row, seen, typed)

    def check_current(self, version: int) -> None:
        """What can't be merged is done only to the version that the person was looking at."""
        if self.verb in ("undo", "redo", "do") and self.seen != str(version):
            raise ValidationError(
                "This page was behind, so nothing was done. Now it has caught up."
            )

    def apply(self, form: Group, values: Values, trail: Trail, house_rules: Values) -> Outcome:
        match self.verb:
            case "set":
                return self._set(form, values, trail)
            case "add":
                after = edits.add_row(form, values, self.path, self.row, self.value, house_rules)
            case "remove":
                after = edits.remove_row(form, values, self.path)
            case "undo" | "redo":
                after, trail = trail.undo(values) if self.verb == "undo" else trail.redo(values)
                return Outcome(after, trail, list(changes.between(form, values, after)))
            case _:
                raise ValidationError(f"There is no such edit as {quoted(self.verb)}.")
        return outcome(form, values, after, trail)

    def _set(self, form: Group, values: Values, trail: Trail) -> Outcome:
        after = edits.set_value(form, values, self.path, self.value)
        change = Change(self.path, paths.get(values, self.path), paths.get(after, self.path))
        field = paths.field_at(form, self.path)
        is_text = isinstance(field, Text | Words | Bonuses) and not isinstance(field, Named)
        typing = self.path if is_text else ""
        if change.before == change.after:
            return Outcome(values, trail, [], typing)
        notice = ""
        if self.was is not None and not field.means(self.was, change.before):
            lost = quoted(field.describe(change.before))
            notice = f"{field.label} had just been set to {lost} elsewhere. Undo brings that back."
        trail = trail.after([change], typing=is_text and not notice)
        echoed = self.path if field.typed(change.after) == self.value else ""
        return Outcome(after, trail, [change], typing, notice, echoed=echoed)


def outcome(form: Group, before: Values, after: Values, trail: Trail) -> Outcome:
    """Any change at all, as one entry to undo."""
    made = list(changes.between(form, before, after))
    return Outcome(after, trail.after(made) if made else trail, made)

"""Comparing any two states of a character."""

from campaigns.characters.models import Character, Revision
from systems.comparison import Comparison, compare_builds
from systems.game import Draft
from systems.grants import Grants
from systems.sheet import Sheet


def compare_revisions(
    character: Character, old: Revision | None, new: Revision | None
) -> tuple[Sheet, Comparison]:
    """The newer sheet, and how it differs. No `old` is a blank, and no `new` is the draft."""
    game = character.game
    after = new.draft if new else character.draft
    before = old.draft if old else Draft(game, game.default_choices, after.house_rules, Grants())
    was, now = old.sheet if old else before.sheet, new.sheet if new else after.sheet
    return now, compare_builds(game.form, before.choices, was, after.choices, now)

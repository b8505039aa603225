"""Changing a draft: one edit in, saved, and the new draft out."""

from dataclasses import replace

from django.core.exceptions import ValidationError

from campaigns.characters import recent
from campaigns.characters.access import Access
from campaigns.characters.saving import save_draft
from campaigns.live.edit import Edit, Outcome, outcome
from systems.dice import Dice
from systems.fields import quoted
from systems.game import Draft
from systems.undo import Trail


def edit(access: Access, before: Draft, posted: Edit) -> tuple[Draft, Outcome]:
    character = access.character
    posted.check_current(character.version)
    if posted.verb == "do":
        done = act(access, before, posted.path)
    else:
        trail = character.trail if character.data_version == before.game.data_version else Trail()
        done = posted.apply(before.game.form, before.choices, trail, before.house_rules)
    if not done.changes and done.trail == character.trail:
        return before, done
    after = replace(before, choices=done.values)
    save_draft(character, after, done.trail)
    return recent.remember(character, after), done


def act(access: Access, draft: Draft, key: str) -> Outcome:
    """Run one of the game's actions. Once dice have fallen, nothing before them can be undone."""
    if not (action := draft.game.action_by_key.get(key)):
        raise ValidationError(f"This game has no action called {quoted(key)}.")
    dice = Dice()
    after = action.run(draft, dice)
    done = outcome(draft.game.form, draft.choices, after.choices, access.character.trail)
    if dice.rolls:
        return done._replace(trail=Trail())
    return done if done.changes else done._replace(notice="There was nothing to change.")

"""Changing a draft: one edit in, saved, and the new draft out."""

from dataclasses import replace
from functools import partial

from django.core.exceptions import ValidationError

from campaigns.characters import recent, rolling
from campaigns.characters.access import Access
from campaigns.characters.models import Character, Revision
from campaigns.characters.saving import record, save_draft
from campaigns.live.edit import Edit, Outcome, outcome
from systems.comparison import describe
from systems.game import Draft
from systems.names import quoted
from systems.sheet import Sheet
from systems.undo import Trail

FINISHED = "Finished. The sheet shows what was chosen, and Undo takes it all back."


def edit(access: Access, before: Draft, posted: Edit) -> tuple[Draft, Outcome]:
    character = access.character
    posted.check_current(character.version)
    if posted.verb == "do":
        done = act(access, before, posted)
    else:
        done = posted.apply(
            before.game.form, before.choices, character.undo_trail, before.house_rules
        )
    if not (done.changes or done.rolls) and done.trail == character.trail:
        return before, done
    after = replace(before, choices=done.values)
    save_draft(character, after, done.trail)
    if character.owner_id and not access.is_owner and done.changes:
        _sign(access, before, done)
    return recent.remember(character, after), done


def act(access: Access, draft: Draft, posted: Edit) -> Outcome:
    """Run one of the game's actions. Once dice have fallen, nothing before them can be undone."""
    character = access.character
    if not (action := draft.game.action_by_key.get(posted.path)):
        raise ValidationError(f"This game has no action called {quoted(posted.path)}.")
    dice = rolling.dice_for(character, posted.real_dice)
    after = action.run(draft.among(partial(_party, character)), dice)
    done = outcome(draft.game.form, draft.choices, after.choices, character.undo_trail)
    if dice.rolls:
        rolling.log(access, action.label, dice)
        return done._replace(trail=Trail(), rolls=dice.rolls)
    if not done.changes:
        return done._replace(notice="There was nothing to change.")
    # What it chose is mostly on other steps, so nothing in view may have moved.
    return done._replace(notice=FINISHED) if action.key == "finish" else done


def restore(access: Access, revision: Revision) -> None:
    """Make a revision's choices the draft's, as one step to undo. What was rolled stays rolled."""
    character = access.character
    draft = character.draft
    choices = revision.draft.choices | {key: draft.choices[key] for key in draft.game.rolled_keys}
    done = outcome(draft.game.form, draft.choices, choices, character.undo_trail)
    if not done.changes:
        raise ValidationError("The draft already has those choices.")
    save_draft(character, replace(draft, choices=choices), done.trail)
    record(character, access.player, f"restored revision {revision.number} as the draft")


def _sign(access: Access, before: Draft, done: Outcome) -> None:
    """A GM's edit of a player's draft goes into its history. A run of typing is one line."""
    character, form = access.character, before.game.form
    lines = [
        describe(form, before.choices if c.after is None else done.values, c) for c in done.changes
    ]
    deed = f"changed {lines[0].label}" if len(lines) == 1 else f"changed {len(lines)} choices"
    note = "\n".join(
        f"{line.label}: {line.before or '–'} → {line.after or '–'}" for line in lines[:20]
    )
    last = character.events.order_by("pk").last()
    if done.typing and last and (last.actor_id, last.deed) == (access.player.pk, deed):
        last.note = f"{last.note.partition(' → ')[0]} → {lines[0].after or '–'}"
        last.save(update_fields=["note"])
    else:
        record(character, access.player, deed, note)


def _party(character: Character) -> list[Sheet]:
    others = Character.objects.living().filter(campaign=character.campaign_id, hidden=False)
    approved = others.exclude(pk=character.pk).values("approved")
    return list(Revision.objects.filter(pk__in=approved).values_list("sheet", flat=True))

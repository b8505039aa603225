"""Dice that a GM can trust: every roll is logged, and every fresh start is counted."""

from dataclasses import replace
from typing import NamedTuple

import msgspec
from django.core.exceptions import ValidationError

from campaigns.characters.access import Access
from campaigns.characters.models import Character, RollEntry, Source
from campaigns.characters.saving import record, save, save_draft
from campaigns.models import Attempts
from campaigns.players.models import Player
from systems.dice import Dice, RealDice, Roll
from systems.forms import CharacterForm
from systems.undo import Trail


def dice_for(character: Character, typed: list[str] | None) -> Dice:
    if typed is None:
        return Dice()
    if not character.house_rules.get("real_dice"):
        raise ValidationError("This campaign doesn't allow real dice.")
    return RealDice(typed, seed=hash((character.pk, character.version)))


def log(access: Access, title: str, dice: Dice) -> None:
    character = access.character
    if not character.rolled:
        _count_attempt(access)
        character.rolled = True
        character.save(update_fields=["rolled"])
    source = Source.REAL if isinstance(dice, RealDice) else Source.SERVER
    character.rolls.create(
        campaign_id=character.campaign_id,
        actor=access.player,
        title=title,
        rolls=dice.rolls,
        source=source,
    )


class Report(NamedTuple):
    """What a GM should know about a character's dice."""

    fresh_starts: int
    sources: list[str]


def report(character: Character) -> Report | None:
    if not character.game.rolls_dice:
        return None
    attempts = Attempts.objects.filter(
        campaign=character.campaign_id or 0, player=character.owner_id or 0
    ).first()
    sources = character.rolls.filter(abandoned=False).values_list("source", flat=True).distinct()
    fresh_starts = attempts.fresh_starts if attempts else 0
    return Report(fresh_starts, sorted(Source(source).label for source in sources))


def start_over(access: Access) -> None:
    """Keep the name and story, and forget the dice. The log doesn't."""
    character = access.character
    if character.approved_id or character.submitted_id:
        raise ValidationError("A character that is submitted or approved can't start over.")
    if not character.rolled:
        raise ValidationError("Nothing has been rolled yet.")
    _attempts_with_one_left(access)
    draft = character.draft
    story = {key: draft.choices[key] for key in CharacterForm.base_fields}
    save_draft(character, replace(draft, choices=draft.game.default_choices | story), Trail())
    save(character, rolled=False)
    character.rolls.update(abandoned=True)
    record(character, access.player, "started over")


def overrule(
    character: Character, entry: RollEntry, place: int, typed: str, reason: str, gm: Player
) -> None:
    draft, rule = character.draft, character.game.overrule
    if entry.abandoned or place >= len(entry.rolls) or not (rule and entry.rolls[place].key):
        raise ValidationError("That roll can't be overruled.")
    old = entry.rolls[place]
    faces = old.throw.read_faces(typed)
    new: Roll = msgspec.structs.replace(
        old, faces=faces, total=sum(faces) + old.throw.modifier, outcome=""
    )
    dice = Dice()
    save_draft(character, rule(draft, new, dice), Trail())
    character.rolls.create(
        campaign=character.campaign, actor=gm, title=reason, rolls=[new], source=Source.OVERRULED
    )
    if dice.rolls:
        log(Access(gm, character), "After the overruling", dice)
    record(character, gm, f"overruled “{old.purpose}” from {old.total} to {new.total}", reason)


def mark_made_elsewhere(character: Character) -> None:
    """For a character that has just arrived, from a file, a copy or another table."""
    game, choices = character.game, character.draft.choices
    if all(choices[key] == game.default_choices[key] for key in game.rolled_keys):
        return
    rolls = character.rolls.all()
    if character.campaign:
        rolls = rolls.exclude(campaign=character.campaign)
    rolls.update(source=Source.ELSEWHERE)
    if not character.rolls.filter(abandoned=False).exists():
        character.rolls.create(title="Arrived already rolled", source=Source.ELSEWHERE)
    save(character, rolled=True)


def _count_attempt(access: Access) -> None:
    if attempts := _attempts_with_one_left(access):
        attempts.fresh_starts += attempts.since_approval > 0
        attempts.since_approval += 1
        attempts.save()


def _attempts_with_one_left(access: Access) -> Attempts | None:
    """Refuses a player who has used them up. None where nobody is counting."""
    character = access.character
    if not (character.campaign and character.owner_id and character.game.rolls_dice):
        return None
    # Locked, or two drafts rolled at once could share the last fresh start.
    attempts, _ = Attempts.objects.select_for_update().get_or_create(
        campaign=character.campaign, player_id=character.owner_id
    )
    if attempts.since_approval > character.house_rules["fresh_starts"] and not access.is_gm:
        raise ValidationError(
            "You have started over as often as this campaign allows. "
            "Finish a character that you have rolled, or ask the GM for another try."
        )
    return attempts

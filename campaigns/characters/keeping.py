"""Copying, handing over, showing, retiring and deleting a character."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from campaigns.characters import approval, portraits, rolling, starting
from campaigns.characters.access import Access
from campaigns.characters.models import Character, Kind, Portrait
from campaigns.characters.saving import record, save, save_draft
from campaigns.models import Seat
from campaigns.players.models import Player
from systems.dice import Dice
from systems.undo import Trail


def copy(access: Access) -> Character:
    """A GM's copy is a hidden NPC. A player's is theirs, outside any campaign."""
    original = access.character
    fields = (
        {"campaign": original.campaign, "owner": None, "kind": Kind.NPC, "hidden": True}
        if access.is_gm
        else {"changed_rules": (original.campaign or original).changed_rules}
    )
    character = starting.start(
        original.game,
        access.player,
        choices=original.draft.choices,
        grants=original.grants,
        deed=f"copied it from {original}",
        **fields,
    )
    rolling.mark_made_elsewhere(character)
    if portrait := Portrait.objects.filter(character=original).first():
        portraits.hang(character, bytes(portrait.jpeg))
    return character


@transaction.atomic
def cast(seat: Seat, kind: str, *, finished: bool) -> Character:
    """An NPC or a ready-made: blank, or finished and approved."""
    campaign, game = seat.campaign, seat.campaign.game
    hidden = kind == Kind.NPC
    character = starting.start(game, seat.player, campaign, owner=None, kind=kind, hidden=hidden)
    if finished:
        finish(Access(seat.player, character))
        if character.draft.sheet.legal:
            approval.approve_draft(character, seat.player)
    return character


def finish(access: Access, dice: Dice | None = None) -> None:
    character, dice = access.character, dice or Dice()
    draft = character.game.finish(character.draft, dice)
    if dice.rolls:
        rolling.log(access, "Finish for me", dice)
    save_draft(character, draft, Trail())


def hand_over(character: Character, to: Player, actor: Player) -> None:
    save(character, owner=to, former_owner="", kind=Kind.PLAYER, hidden=False)
    record(character, actor, "claimed it" if to == actor else f"handed it to {to}")


def claim(character: Character, player: Player) -> None:
    if character.kind != Kind.READY_MADE:
        raise ValidationError(f"{character} isn't on offer. Somebody may have been quicker.")
    hand_over(character, player, player)


def recast(character: Character, kind: str, actor: Player) -> None:
    """Give it to the campaign, as an NPC or a ready-made."""
    save(character, owner=None, kind=kind, hidden=character.hidden and kind == Kind.NPC)
    record(character, actor, "made it an NPC" if kind == Kind.NPC else "offered it as a ready-made")


def set_hidden(character: Character, hidden: bool, gm: Player) -> None:
    if character.kind != Kind.NPC:
        raise ValidationError("Only an NPC can be hidden.")
    save(character, hidden=hidden)
    record(character, gm, "hid it from the players" if hidden else "showed it to the players")


def set_retired(character: Character, retired: bool, actor: Player) -> None:
    save(character, retired=retired)
    record(character, actor, "retired it" if retired else "brought it out of retirement")


def delete(character: Character, actor: Player) -> None:
    if character.submitted_id:
        approval.withdraw(character, actor)
    save(character, deleted_at=timezone.now())
    record(character, actor, "deleted it")


def undelete(character: Character, actor: Player) -> None:
    if character.deleted_at:
        save(character, deleted_at=None)
        record(character, actor, "brought it back")

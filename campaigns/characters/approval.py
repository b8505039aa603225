"""Submit, withdraw, approve, send back. Each refuses a wrong state, records, and moves on."""

from django.core.exceptions import ValidationError
from msgspec.structs import replace

from campaigns.characters import purse
from campaigns.characters.models import Character, Revision, State
from campaigns.characters.saving import record, save, save_and_relist, snapshot
from campaigns.models import Attempts
from campaigns.players.models import Player

SUBMITTED = "submitted it"


def submit(character: Character, actor: Player, note: str = "") -> Revision:
    """Put the draft before the GM, in place of any submission that is waiting."""
    draft = character.draft
    if not character.campaign:
        raise ValidationError("Bring this character into a campaign first.")
    character.campaign.check_open()
    if errors := draft.sheet.errors:
        raise ValidationError(f"This can't be submitted yet. {errors[0].message}")
    if character.submitted and character.submitted.choices == draft.choices:
        raise ValidationError("The GM already has exactly this.")
    draft, held = purse.hold(character, draft)
    revision = snapshot(character, draft)
    save(character, state=State.SUBMITTED, submitted=revision, edited=False, verdict="", **held)
    record(character, actor, SUBMITTED, note, revision)
    return revision


def withdraw(character: Character, actor: Player) -> None:
    if not (revision := character.submitted):
        raise ValidationError("There is no submission to withdraw. The GM may have answered it.")
    state = State.APPROVED if character.approved_id else State.DRAFT
    save(character, state=state, submitted=None, edited=True, **purse.release(character))
    record(character, actor, "withdrew it", revision=revision)


def approve(character: Character, number: int, gm: Player, note: str = "") -> None:
    """The revision goes into play, and what it bought keeps its price from now on."""
    revision = _waiting(character, number)
    if errors := revision.sheet.errors:
        raise ValidationError(f"This breaks a rule as things now stand. {errors[0].message}")
    save_and_relist(
        character,
        state=State.APPROVED,
        submitted=None,
        sent_back=None,
        approved=revision,
        behind=False,
        grants=replace(revision.grants, stage="advancement", paid=revision.sheet.purchases),
        held=0,
        verdict=note,
    )
    if revision.grants.stage == "creation" and character.owner_id:
        attempts = Attempts.objects.filter(campaign=character.campaign, player=character.owner_id)
        attempts.update(since_approval=0)
    record(character, gm, "approved it", note, revision)


def approve_draft(character: Character, gm: Player) -> None:
    """A GM needn't queue for their own attention."""
    waiting = character.submitted
    if not waiting or waiting.choices != character.draft.choices:
        waiting = submit(character, gm)
    approve(character, waiting.number, gm)


def send_back(character: Character, number: int, gm: Player, note: str) -> None:
    revision = _waiting(character, number)
    if not note:
        raise ValidationError("Write a note, so that the player knows what to change.")
    save(
        character,
        state=State.NEEDS_CHANGES,
        submitted=None,
        sent_back=revision,
        edited=True,
        verdict=note,
        **purse.release(character),
    )
    record(character, gm, "sent it back", note, revision)


def _waiting(character: Character, number: int) -> Revision:
    if not character.submitted:
        raise ValidationError("That submission was withdrawn, or another GM has answered it.")
    if character.submitted.number != number:
        raise ValidationError("A newer revision came in while you were reading. Here it is.")
    return character.submitted

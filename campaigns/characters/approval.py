"""Submit, withdraw, approve, send back. Each refuses a wrong state, records, and moves on."""

from django.core.exceptions import ValidationError
from msgspec.structs import replace

from campaigns.characters.models import Character, Revision, State
from campaigns.characters.saving import record, save, save_and_relist, snapshot
from campaigns.players.models import Player


def submit(character: Character, actor: Player, note: str = "") -> Revision:
    """Put the draft before the GM, in place of any submission that is waiting."""
    draft = character.draft
    if not character.campaign:
        raise ValidationError("Bring this character into a campaign first.")
    if errors := draft.sheet.errors:
        raise ValidationError(f"This can't be submitted yet. {errors[0].message}")
    if character.submitted and character.submitted.choices == draft.choices:
        raise ValidationError("The GM already has exactly this.")
    revision = snapshot(character, draft, actor)
    save(character, state=State.SUBMITTED, submitted=revision, edited=False, verdict="")
    record(character, actor, "submitted it", note, revision)
    return revision


def withdraw(character: Character, actor: Player) -> None:
    if not (revision := character.submitted):
        raise ValidationError("There is no submission to withdraw. The GM may have answered it.")
    state = State.APPROVED if character.approved_id else State.DRAFT
    save(character, state=state, submitted=None, edited=True)
    record(character, actor, "withdrew it", revision=revision)


def approve(character: Character, revision_id: int, gm: Player, note: str = "") -> None:
    """The revision goes into play, and what it bought keeps its price from now on."""
    revision = _waiting(character, revision_id)
    if errors := revision.sheet.errors:
        raise ValidationError(f"This breaks a rule as things now stand. {errors[0].message}")
    save_and_relist(
        character,
        state=State.APPROVED,
        submitted=None,
        approved=revision,
        grants=replace(character.grants, stage="advancement", paid=revision.sheet.purchases),
        verdict=note,
    )
    record(character, gm, "approved it", note, revision)


def send_back(character: Character, revision_id: int, gm: Player, note: str) -> None:
    revision = _waiting(character, revision_id)
    if not note:
        raise ValidationError("Write a note, so that the player knows what to change.")
    save(character, state=State.NEEDS_CHANGES, submitted=None, edited=True, verdict=note)
    record(character, gm, "sent it back", note, revision)


def _waiting(character: Character, revision_id: int) -> Revision:
    if not character.submitted:
        raise ValidationError("That submission was withdrawn, or another GM has answered it.")
    if character.submitted_id != revision_id:
        raise ValidationError("A newer revision came in while you were reading. Here it is.")
    return character.submitted

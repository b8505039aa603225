"""The few ways in which a character is written. Callers hold its lock."""

from typing import Any

from django.db.models import Max
from django.utils import timezone
from msgspec.structs import replace

from campaigns.characters import sql
from campaigns.characters.models import Character, Event, Revision
from campaigns.characters.summary import summarize
from campaigns.players.models import Player
from systems.game import Draft
from systems.sheet import Hints, Sheet
from systems.undo import Trail


def save(character: Character, **fields: Any) -> None:
    """Write these fields, as a new version."""
    fields |= {"version": character.version + 1, "changed_at": timezone.now()}
    for name, value in fields.items():
        setattr(character, name, value)
    sql.update(character, fields)


def save_draft(character: Character, draft: Draft, trail: Trail) -> None:
    """Write new choices."""
    fields = {} if character.approved_id else listing(character, draft.sheet)
    if character.data_version != draft.game.data_version:
        fields["data_version"] = draft.game.data_version
    if not character.edited:
        fields["edited"] = True
    save(character, choices=draft.choices, trail=trail, **fields)


def save_and_relist(character: Character, **fields: Any) -> None:
    """`save`, for fields that may alter the sheet in play: grants, campaign, approved."""
    for name, value in fields.items():
        setattr(character, name, value)
    save(character, **fields, **listing(character, character.sheet_in_play))


def listing(character: Character, sheet: Sheet) -> dict[str, Any]:
    """The fields that lists read, where this sheet would change them."""
    fields = {"name": sheet.name, "summary": summarize(character.game, sheet)}
    return {name: value for name, value in fields.items() if value != getattr(character, name)}


def snapshot(character: Character, draft: Draft) -> Revision:
    last = character.revisions.aggregate(last=Max("number"))["last"] or 0
    return character.revisions.create(
        campaign=character.campaign,
        number=last + 1,
        choices=draft.choices,
        data_version=draft.game.data_version,
        house_rules=draft.house_rules,
        grants=draft.grants,
        sheet=replace(draft.sheet, hints=Hints()),
    )


def record(
    character: Character,
    actor: Player | None,
    deed: str,
    note: str = "",
    revision: Revision | None = None,
) -> Event:
    """Add a line to the history, and let the campaign's open pages know."""
    if character.campaign:
        character.campaign.announce()
    return character.events.create(
        campaign=character.campaign, actor=actor, deed=deed, note=note, revision=revision
    )

"""Characters, campaigns and accounts, as files."""

import base64
from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from campaigns.characters import purse
from campaigns.characters.access import Access
from campaigns.characters.models import Character, Dossier, Portrait, Revision
from campaigns.characters.models.character import FEW
from campaigns.characters.models.entry import Entry
from campaigns.models import Seat
from campaigns.packed import ENCODER
from campaigns.players.models import Player
from systems import character_file
from systems.forms import Values
from systems.game import Draft
from systems.grants import Grants


def of_character(access: Access) -> bytes:
    """What its player may have: no secret, no note of the GM's, and no approval."""
    character = access.character
    file = _file(access)
    if character.offered and character.grants == Grants():
        file |= _build(replace(character.draft, grants=character.offered), character.data_version)
    file["extras"]["marks"] = purse.release(character).get("marks", character.marks)
    return _readable(file)


def of_campaign(seat: Seat) -> bytes:
    campaign = seat.campaign
    heading = {
        "format": character_file.FORMAT,
        "system": campaign.system,
        "name": campaign.name,
        "house_rules": campaign.changed_rules,
        "sharing": campaign.sharing,
        "archived": campaign.archived,
        "exported_by": seat.player.username,
    }
    characters = campaign.characters.select_related("owner").order_by("pk").iterator(FEW)
    return _zip(
        {"campaign.json": heading},
        (_with_standing(Access(seat.player, each)) for each in characters),
    )


def of_account(player: Player) -> bytes:
    account = {
        "user_name": player.username,
        "email": player.email,
        "joined": player.date_joined,
        "campaigns": list(player.seats.values("campaign__name", "role")),
    }
    characters = player.characters.order_by("pk").iterator(FEW)
    return _zip(
        {"account.json": account}, (of_character(Access(player, each)) for each in characters)
    )


def _zip(headings: dict[str, Any], characters: Iterable[bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, heading in headings.items():
            archive.writestr(name, _readable(heading))
        for number, file in enumerate(characters, 1):
            archive.writestr(f"characters/{number:04}.json", file)
    return buffer.getvalue()


def _readable(data: object) -> bytes:
    return msgspec.json.format(ENCODER.encode(data), indent=1)


def _build(draft: Draft, data_version: int) -> Values:
    """A game that is no longer installed doesn't know its data version, but the record does."""
    return character_file.write(draft) | {
        "data_version": max(draft.game.data_version, data_version)
    }


def _file(access: Access) -> Values:
    character, past = access.character, access.past
    jpeg = Portrait.objects.filter(character=character).values_list("jpeg", flat=True).first()
    revisions, numbers = [], {}
    for revision in character.revisions.filter(past).order_by("number").iterator(FEW):
        # Encoded one by one, as a veteran's would take tens of megabytes together.
        revisions.append(msgspec.Raw(ENCODER.encode(_revision(revision))))
        numbers[revision.pk] = revision.number
    events = character.events.filter(past).select_related("actor").order_by("pk")
    return _build(character.draft, character.data_version) | {
        "extras": {
            "portrait": base64.b64encode(jpeg or b"").decode(),
            "marks": character.marks,
            "revisions": revisions,
            "events": [
                _entry(e, "deed", "note") | {"revision": numbers.get(e.revision_id or 0)}
                for e in events
            ],
            "comments": _log(character.comments.filter(past), "path", "label", "text", "resolved"),
            "rolls": _log(character.rolls.all(), "title", "rolls", "source", "abandoned"),
            "moves": _log(character.moves.filter(past), "text", "difference", "undone"),
        }
    }


def _revision(revision: Revision) -> Values:
    build = _build(revision.draft, revision.data_version)
    in_play = revision.pk == revision.character.approved_id
    return {
        "number": revision.number,
        "made_at": revision.made_at,
        "character": build,
        "sheet": revision.sheet if in_play else {},
    }


def _log(entries: Any, *fields: str) -> list[Values]:
    return [_entry(entry, *fields) for entry in entries.select_related("actor").order_by("pk")]


def _entry(entry: Entry, *fields: str) -> Values:
    return {"who": entry.who, "at": entry.at} | {name: getattr(entry, name) for name in fields}


def _with_standing(access: Access) -> bytes:
    character, file = access.character, _file(access)
    file["extras"]["standing"] = _standing(character)
    return _readable(file)


def _standing(character: Character) -> Values:
    dossier = (
        Dossier.objects.filter(character=character, campaign=character.campaign).first()
        or Dossier()
    )
    offered = character.offered and replace(character.draft, grants=character.offered)
    plain = ("kind", "state", "hidden", "retired", "edited", "verdict", "held")
    pointers = {name: getattr(character, name) for name in ("approved", "submitted", "sent_back")}
    return {
        **{name: getattr(character, name) for name in plain},
        **{name: revision and revision.number for name, revision in pointers.items()},
        "owner": character.owner.username if character.owner else character.former_owner,
        "deleted": character.deleted_at is not None,
        "offered": _build(offered, character.data_version) if offered else {},
        "notes": dossier.notes,
        "secrets": [
            {"key": key, **msgspec.structs.asdict(found)} for key, found in dossier.secrets.items()
        ],
    }

"""Characters as they go to the printer."""

from dataclasses import replace

import msgspec
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.characters import playing, secrets
from campaigns.characters.access import Access
from campaigns.characters.models import Character, Dossier, Portrait
from campaigns.models import Campaign
from campaigns.printing.packet import Copy, dated
from systems.game import Draft
from systems.grants import Grants
from systems.sheet import Section

MOST_PRINTED = 300


def of_character(access: Access, *, draft: bool = False) -> Copy:
    character = access.character
    portrait = Portrait.objects.filter(character=character).values_list("jpeg", flat=True).first()
    copy = _copy(character, portrait, secrets.revealed_to(access), draft and access.is_keeper)
    return copy if access.is_keeper else replace(copy, marks={})


def of_party(characters: QuerySet[Character], *, with_secrets: bool) -> list[Copy]:
    """For a GM. What is still secret is there only `with_secrets`."""
    party = list(
        characters.select_related("owner", "approved", "campaign").order_by("-kind", "name")[
            : MOST_PRINTED + 1
        ]
    )
    if not party:
        raise ValidationError("There are no player characters to print yet.")
    if len(party) > MOST_PRINTED:
        raise ValidationError(f"Print up to {MOST_PRINTED} characters at a time.")
    portraits = dict(Portrait.objects.filter(character__in=party).values_list("character", "jpeg"))
    dossiers = {
        d.character_id: d
        for d in Dossier.objects.filter(character__in=party, campaign=party[0].campaign)
    }
    copies = []
    for character in party:
        dossier = dossiers.get(character.pk)
        copy = _copy(
            character, portraits.get(character.pk), secrets.told(dossier, to_gm=False), False
        )
        copies.append(
            replace(copy, secrets=secrets.told(dossier, to_gm=True)) if with_secrets else copy
        )
    return copies


def blank(campaign: Campaign) -> Copy:
    game = campaign.game
    return Copy(Draft(game, game.default_choices, campaign.house_rules, Grants()).sheet, blank=True)


def _copy(
    character: Character, portrait: bytes | memoryview | None, revealed: list[Section], draft: bool
) -> Copy:
    if character.approved and not draft:
        sheet, stamp, marks = playing.piece_of(character).sheet, "", character.marks
        edition = f"Revision {character.approved.number}, {dated(character.approved.made_at)}"
    else:
        sheet, stamp, marks = character.draft.sheet, "Not approved", {}
        edition = f"Draft of {dated(timezone.now())}"
    sheet = msgspec.structs.replace(sheet, sections=[*sheet.sections, *revealed])
    player = character.owner.username if character.owner else ""
    return Copy(sheet, player, edition, stamp, bytes(portrait or b""), marks)

"""Saves what `reading` has checked. Callers hold a transaction, so it is all or nothing."""

from copy import copy
from typing import Any

from django.utils import timezone
from django.utils.text import slugify
from msgspec.structs import replace

from campaigns import house_rules, seating
from campaigns.characters import portraits, rolling, secrets, starting
from campaigns.characters.models import (
    Character,
    Comment,
    Event,
    Finding,
    PlayEntry,
    Revision,
    RollEntry,
    Source,
)
from campaigns.characters.saving import record, save_and_relist
from campaigns.files.reading import Arrival, CampaignArrival
from campaigns.models import Campaign
from campaigns.packed import Squeezed
from campaigns.players.models import Player
from systems.dice import Roll
from systems.forms import Values, new_id
from systems.game import Draft
from systems.sheet import Hints

# After the name on any line of history that only a player's file vouches for.
UNPROVEN = " (says a file)"


def character(arrival: Arrival, player: Player) -> Character:
    """It arrives outside any campaign, so that its grants and rules bind nobody."""
    draft = arrival.draft
    changed_rules = draft.game.changed_house_rules(draft.house_rules)
    for revision in arrival.revisions.values():
        # No revision of a lone character is ever played, so none needs the file's word for it.
        build = Draft(draft.game, revision.choices, revision.house_rules, revision.grants)
        revision.sheet = Squeezed.of(replace(build.sheet, hints=Hints()))
    made = _start(arrival, player, None, changed_rules=changed_rules)
    _restore_logs(made, arrival, trusted=False)
    rolling.mark_made_elsewhere(made)
    record(made, player, "imported it from a file")
    return made


def campaign(arrival: CampaignArrival, gm: Player) -> Campaign:
    heading, game = arrival.heading, arrival.game
    made = seating.found(heading["name"], game.key, gm)
    made.change(
        changed_rules=game.changed_house_rules(arrival.house_rules), sharing=heading["sharing"]
    )
    for each in arrival.characters:
        standing = each.extras["standing"]
        is_mine = standing["owner"] and standing["owner"] == heading["exported_by"]
        owner = {} if is_mine else {"owner": None, "former_owner": standing["owner"]}
        member = _start(each, gm, made, **owner)
        _restore_logs(member, each, trusted=True)
        _restore_standing(member, each)
    made.change(archived=heading["archived"])
    house_rules.survey(made)
    return made


def _start(arrival: Arrival, player: Player, campaign: Campaign | None, **fields: Any) -> Character:
    draft = arrival.draft
    fields |= {"grants": replace(draft.grants, stored=0), "marks": arrival.extras["marks"]}
    made = starting.start(draft.game, player, campaign, draft.choices, deed="", **fields)
    if arrival.portrait:
        portraits.hang(made, arrival.portrait)
    return made


def _restore_logs(made: Character, arrival: Arrival, *, trusted: bool) -> None:
    def entries(name: str) -> list[Values]:
        rows = []
        for row in arrival.extras[name]:
            who = row["who"] if trusted else f"{row['who'].removesuffix(UNPROVEN)[:60]}{UNPROVEN}"
            fields = {key: value for key, value in row.items() if key not in ("id", "who")}
            rows.append(fields | {"character": made, "campaign": made.campaign, "actor_name": who})
        return rows

    for revision in arrival.revisions.values():
        revision.character_id, revision.campaign = made.pk, made.campaign
    Revision.objects.bulk_create(arrival.revisions.values(), 100)
    Event.objects.bulk_create(
        Event(**row | {"revision": arrival.revisions.get(row["revision"])})
        for row in entries("events")
    )
    Comment.objects.bulk_create(
        Comment(**row | {"resolved": row["resolved"] or not trusted}) for row in entries("comments")
    )
    RollEntry.objects.bulk_create(
        RollEntry(
            **row | {"rolls": _rolls(row), "source": row["source"] if trusted else Source.ELSEWHERE}
        )
        for row in entries("rolls")
    )
    PlayEntry.objects.bulk_create(
        PlayEntry(**row, token=f"i{n}") for n, row in enumerate(entries("moves"))
    )


def _rolls(row: Values) -> list[Roll]:
    return [
        Roll(**{key: value for key, value in roll.items() if key != "id"}) for roll in row["rolls"]
    ]


def _restore_standing(made: Character, arrival: Arrival) -> None:
    standing = arrival.extras["standing"]
    plain = {
        key: standing[key]
        for key in ("kind", "state", "hidden", "retired", "edited", "verdict", "held")
    }
    save_and_relist(
        made,
        **plain,
        # Copies, so that what is unpacked goes with this character.
        **{
            name: copy(arrival.revisions.get(standing[name]))
            for name in ("approved", "submitted", "sent_back")
        },
        deleted_at=timezone.now() if standing["deleted"] else None,
        offered=arrival.offered and replace(arrival.offered.grants, stored=0),
        rolled=any(not entry["abandoned"] for entry in arrival.extras["rolls"]),
        comment_count=sum(not comment["resolved"] for comment in arrival.extras["comments"]),
    )
    dossier = secrets.dossier_on(made)
    dossier.notes = standing["notes"]
    for row in standing["secrets"]:
        dossier.secrets[slugify(row["key"]) or new_id()] = Finding(
            row["label"], row["text"], tuple(_rolls(row)), row["revealed"]
        )
    dossier.save()

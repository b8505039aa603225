"""Adjustments, awards and waivers. Each goes into the draft, submission and approved sheet."""

import dataclasses
from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError
from msgspec.structs import replace

from campaigns.characters import recent
from campaigns.characters.models import Character, Revision
from campaigns.characters.saving import record, save, save_and_relist, snapshot
from campaigns.players.models import Player
from systems.character_file import MOST_GRANTS
from systems.comparison import Comparison, compare
from systems.forms import new_id
from systems.grants import Adjustment, Award, Grants, Waiver
from systems.numbers import signed

Regrant = Callable[[Grants], Grants]


def effect(character: Character, adjustment: Adjustment) -> Comparison:
    """What an adjustment would do to the sheet in play."""
    target_of(character, adjustment)
    draft = character.approved.draft if character.approved else character.draft
    grants = _adding("adjustments", adjustment)(draft.grants)
    return compare(character.sheet_in_play, dataclasses.replace(draft, grants=grants).sheet)


def adjust(character: Character, adjustment: Adjustment, gm: Player) -> None:
    deed = f"adjusted {target_of(character, adjustment)} by {signed(adjustment.amount)}"
    _give(character, "adjustments", adjustment, gm, deed, adjustment.reason)


def award(character: Character, award: Award, gm: Player) -> None:
    if not (budget := character.draft.sheet.budgets.get(award.budget)):
        raise ValidationError(f"{character} has no such budget.")
    _give(
        character, "awards", award, gm, f"awarded {budget.label} {signed(award.amount)}", award.note
    )


def waive(character: Character, rule: str, reason: str, gm: Player) -> None:
    sheets = [character.draft.sheet, *(r.sheet for r in _snapshots(character).values())]
    broken = next((e for sheet in sheets for e in sheet.errors if e.rule == rule), None)
    if not (rule and broken):
        raise ValidationError(f"{character} no longer breaks that rule.")
    waiver = Waiver(id=new_id(), rule=rule, reason=reason)
    _give(character, "waivers", waiver, gm, f"waived “{broken.message}”", reason)


def lift(character: Character, kind: str, grant_id: str, gm: Player) -> None:
    """Take back one of the "adjustments" or "waivers"."""
    lifted = next((g for g in getattr(character.grants, kind) if g.id == grant_id), None)
    if not lifted:
        raise ValidationError("That has already been lifted.")

    def without(grants: Grants) -> Grants:
        return replace(grants, **{kind: tuple(g for g in getattr(grants, kind) if g != lifted)})

    regrant(character, without, gm, f"lifted “{lifted.reason}”")


def answer_offer(character: Character, gm: Player, *, accept: bool) -> None:
    """The GM's word on what the character was granted elsewhere."""
    if not character.offered:
        raise ValidationError("That has already been answered.")
    offered: Grants = character.offered
    # A file's ids are its own, and could repeat ours.
    arriving = {
        kind: tuple(replace(grant, id=new_id()) for grant in getattr(offered, kind))
        for kind in ("adjustments", "awards", "waivers")
    }

    def merged(grants: Grants) -> Grants:
        return Grants(
            stage="advancement" if "advancement" in (offered.stage, grants.stage) else "creation",
            paid=offered.paid | grants.paid,
            **{kind: given + getattr(grants, kind) for kind, given in arriving.items()},
        )

    save(character, offered=None)
    if accept:
        regrant(character, merged, gm, "accepted what it was granted elsewhere")
    else:
        record(character, gm, "declined what it was granted elsewhere")


def regrant(character: Character, change: Regrant, gm: Player, deed: str, note: str = "") -> None:
    revisions = {}
    for name, revision in _snapshots(character).items():
        draft = revision.draft
        if name == "approved" and compare(revision.sheet, draft.sheet).moves_numbers:
            raise ValidationError(
                f"An upgrade of the game would also change {character}'s approved sheet. "
                "See and apply that first, under House rules."
            )
        changed = dataclasses.replace(draft, grants=change(draft.grants))
        revisions[name] = snapshot(character, changed)
    save_and_relist(character, grants=change(character.grants), **revisions)
    record(character, gm, deed, note, revisions.get("approved") or revisions.get("submitted"))


def target_of(character: Character, adjustment: Adjustment) -> str:
    """The name of what is adjusted."""
    for sheet in (character.sheet_in_play, recent.draft_of(character).sheet):
        if budget := sheet.budgets.get(adjustment.budget):
            return budget.label
        if (stat := sheet.stats.get(adjustment.stat)) and not stat.word:
            return stat.label
    raise ValidationError(f"{character} has no such stat or budget.")


def _give(character: Character, kind: str, grant: Any, gm: Player, deed: str, note: str) -> None:
    given = getattr(character.grants, kind)
    if len(given) >= MOST_GRANTS:
        raise ValidationError(f"{character} already has {MOST_GRANTS} {kind}.")
    # The form picks the id, so a double click gives once.
    if all(each.id != grant.id for each in given):
        regrant(character, _adding(kind, grant), gm, deed, note)


def _adding(kind: str, grant: object) -> Regrant:
    return lambda grants: replace(grants, **{kind: (*getattr(grants, kind), grant)})


def _snapshots(character: Character) -> dict[str, Revision]:
    found = {"approved": character.approved, "submitted": character.submitted}
    return {name: revision for name, revision in found.items() if revision}

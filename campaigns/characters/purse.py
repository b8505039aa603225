"""What is saved up in play can pay for a draft: held on submission, and gone on approval."""

import dataclasses
import math
from typing import Any

from msgspec.structs import replace

from campaigns.characters.models import Character
from systems.forms import new_id
from systems.game import Draft
from systems.grants import Award


def hold(character: Character, draft: Draft) -> tuple[Draft, dict[str, Any]]:
    """The draft with just what it needs as an award, and the fields that set that aside."""
    if not (stored := draft.grants.stored):
        return draft, {}
    key = draft.game.play.purse
    needed = min(max(math.ceil(stored - draft.sheet.budgets[key].left), 0), stored)
    award = Award(id=new_id(), budget=key, amount=needed, note="Saved up in play")
    awards = (*draft.grants.awards, award) if needed else draft.grants.awards
    paid_up = dataclasses.replace(draft, grants=replace(draft.grants, awards=awards, stored=0))
    return paid_up, {"held": needed, "marks": character.marks | {key: stored - needed}}


def release(character: Character) -> dict[str, Any]:
    """The fields that put back what was held."""
    if not character.held:
        return {}
    key, marks = character.game.play.purse, character.marks
    return {"held": 0, "marks": marks | {key: marks.get(key, 0) + character.held}}

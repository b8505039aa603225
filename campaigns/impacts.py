"""What a set of house rules would do to a campaign's sheets."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from campaigns.characters.models import Character
from campaigns.characters.models.character import CharacterQuerySet
from systems.comparison import Comparison, compare
from systems.forms import Values
from systems.game import Draft

# Each character's sheet has to be worked out afresh, so a big party comes a few at a time.
BATCH = 6


class Impact(NamedTuple):
    character: Character
    # Which sheet: "Approved sheet", "Submission" or "Draft".
    part: str
    comparison: Comparison


class Batch(NamedTuple):
    impacts: list[Impact]
    # The id that the next batch comes after, or 0 if this is the last.
    after: int
    # Of this batch and those before it.
    altered: int
    broken: int


def batch(
    party: CharacterQuerySet,
    judge: Callable[[Character], Iterator[Impact]],
    after: int = 0,
    altered: int = 0,
    broken: int = 0,
) -> Batch:
    characters = list(with_revisions(party.filter(pk__gt=after))[: BATCH + 1])
    impacts = [impact for character in characters[:BATCH] for impact in judge(character)]
    return Batch(
        impacts,
        characters[BATCH - 1].pk if len(characters) > BATCH else 0,
        altered + sum(bool(impact.comparison) for impact in impacts),
        broken + sum(bool(impact.comparison.new_errors) for impact in impacts),
    )


def with_revisions(party: CharacterQuerySet) -> CharacterQuerySet:
    return party.select_related("approved", "submitted").defer("trail").order_by("pk")


def on_any_sheet(house_rules: Values, character: Character) -> Iterator[Impact]:
    """Each of the character's sheets that these rules would alter or make illegal."""
    approved, submitted, pairs = character.approved, character.submitted, {}
    if approved:
        pairs["Approved sheet"] = approved.sheet, approved_under(house_rules, character)
    if submitted:
        pairs["Submission"] = submitted.sheet, replace(submitted.draft, house_rules=house_rules)
    if all(not each or each.choices != character.choices for each in (approved, submitted)):
        draft = character.draft
        pairs["Draft"] = draft.sheet, replace(draft, house_rules=house_rules)
    for part, (before, after) in pairs.items():
        if comparison := compare(before, after.sheet):
            yield Impact(character, part, comparison)


def on_approved_sheet(house_rules: Values, character: Character) -> Iterator[Impact]:
    """Nothing if it already follows these rules, under today's code."""
    if approved := character.approved:
        comparison = compare(approved.sheet, approved_under(house_rules, character).sheet)
        if comparison or approved.draft.house_rules != house_rules:
            yield Impact(character, "Approved sheet", comparison)


def approved_under(house_rules: Values, character: Character) -> Draft:
    """The approved choices, at the prices that were paid."""
    assert character.approved
    return replace(character.approved.draft, house_rules=house_rules, grants=character.grants)

"""Changing a campaign's house rules, and seeing first what that would do."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction

from campaigns.characters import secrets
from campaigns.characters.models import Character
from campaigns.characters.saving import record, save_and_relist, snapshot
from campaigns.live.edit import outcome
from campaigns.models import Campaign, RulesDraft
from campaigns.players.models import Player
from systems import registry
from systems.comparison import Comparison, compare
from systems.forms import Values
from systems.game import Draft
from systems.undo import Trail


class Impact(NamedTuple):
    character: Character
    # Which sheet: "Approved sheet", "Submission" or "Draft".
    part: str
    comparison: Comparison


def draft_of(campaign: Campaign) -> RulesDraft:
    drafts = RulesDraft.objects.filter(campaign=campaign)
    draft = drafts.first() or RulesDraft(changed_rules=campaign.changed_rules)
    draft.campaign = campaign
    return draft


def write_draft(draft: RulesDraft, house_rules: Values, trail: Trail) -> None:
    draft.changed_rules = draft.campaign.game.changed_house_rules(house_rules)
    draft.trail, draft.version = trail, draft.version + 1
    draft.save()


def propose(campaign: Campaign, house_rules: Values) -> None:
    """Put these in the draft, as one step to undo."""
    draft = draft_of(campaign)
    done = outcome(campaign.game.house_form, draft.house_rules, house_rules, draft.trail)
    write_draft(draft, house_rules, done.trail)


def preview(campaign: Campaign, house_rules: Values) -> list[Impact]:
    """Each sheet that these rules would alter or make illegal."""
    impacts = []
    for character in _characters(campaign):
        draft, approved, submitted = character.draft, character.approved, character.submitted
        pairs = {}
        if approved:
            pairs["Approved sheet"] = approved.sheet, approved_under(character, house_rules)
        if submitted:
            pairs["Submission"] = submitted.sheet, replace(submitted.draft, house_rules=house_rules)
        if all(not each or each.choices != character.choices for each in (approved, submitted)):
            pairs["Draft"] = draft.sheet, replace(draft, house_rules=house_rules)
        for part, (before, after) in pairs.items():
            if comparison := compare(before, after.sheet):
                impacts.append(Impact(character, part, comparison))
    return impacts


def adopt(campaign: Campaign, version: int, gm: Player) -> None:
    """Drafts and submissions follow the new rules at once. Approved sheets hold still."""
    draft = draft_of(campaign)
    if draft.version != version:
        raise ValidationError("The house rules were edited while you were reading. Here they are.")
    if errors := campaign.game.judge_house_rules(draft.house_rules).errors:
        raise ValidationError(f"These can't be saved yet. {errors[0].message}")
    campaign.change(changed_rules=draft.changed_rules)
    write_draft(draft, draft.house_rules, Trail())
    _follow(campaign, gm, "changed the house rules under it")


@transaction.atomic
def notice_upgrade(campaign: Campaign, gm: Player) -> None:
    """New code for the game is treated as new house rules are."""
    campaign.refresh_from_db(from_queryset=Campaign.objects.select_for_update(no_key=True))
    if campaign.system in registry.games():
        _follow(campaign, gm, "brought the submission up to date with the game")
    else:
        survey(campaign)


def _follow(campaign: Campaign, gm: Player, deed: str) -> None:
    for character in campaign.characters.locked():
        fields = {}
        if waiting := character.submitted:
            now = replace(waiting.draft, house_rules=campaign.house_rules)
            if now != waiting.draft or compare(waiting.sheet, now.sheet):
                fields["submitted"] = snapshot(character, now)
                record(character, gm, deed, revision=fields["submitted"])
        save_and_relist(character, **fields)
        secrets.roll_secrets(character)
    survey(campaign)


def behind(campaign: Campaign) -> list[Impact]:
    """The approved sheets that today's house rules, or today's code, would make otherwise."""
    impacts, house_rules = [], campaign.house_rules
    if campaign.system in registry.games():
        for character in _characters(campaign):
            if approved := character.approved:
                comparison = compare(approved.sheet, approved_under(character, house_rules).sheet)
                if comparison or approved.draft.house_rules != house_rules:
                    impacts.append(Impact(character, "Approved sheet", comparison))
    return impacts


def apply(campaign: Campaign, character_ids: Iterable[int], gm: Player) -> None:
    for character in (
        campaign.characters.filter(pk__in=character_ids).exclude(approved=None).locked()
    ):
        revision = snapshot(character, approved_under(character, campaign.house_rules))
        save_and_relist(character, approved=revision)
        record(character, gm, "applied today's rules to the approved sheet", revision=revision)
    survey(campaign)


def survey(campaign: Campaign) -> None:
    """Count `behind`, so that the campaign page can say so without computing a sheet."""
    code = registry.code_stamp(campaign.system)
    campaign.change(sheets_behind=len(behind(campaign)), surveyed_code=code)


def approved_under(character: Character, house_rules: Values) -> Draft:
    """The approved choices, at the prices that were paid."""
    assert character.approved
    return replace(character.approved.draft, house_rules=house_rules, grants=character.grants)


def _characters(campaign: Campaign) -> list[Character]:
    characters = list(
        campaign.characters.living().select_related("approved", "submitted").order_by("name")
    )
    for character in characters:
        for revision in filter(None, [character.approved, character.submitted]):
            revision.character = character
    return characters

"""Changing a campaign's house rules, and bringing its sheets up to them."""

from collections.abc import Iterable
from dataclasses import replace

from django.core.exceptions import ValidationError
from django.db import transaction

from campaigns import impacts
from campaigns.characters import secrets
from campaigns.characters.models.character import FEW
from campaigns.characters.saving import record, save_and_relist, snapshot
from campaigns.live.edit import outcome
from campaigns.models import Campaign, RulesDraft, Seat
from campaigns.players.models import Player
from systems import registry
from systems.comparison import compare
from systems.forms import Values
from systems.undo import Trail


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
    survey(campaign)


def notice_upgrade(seat: Seat) -> None:
    """New code for the game is treated as new house rules are, once a GM comes by."""
    campaign = seat.campaign
    if not seat.is_gm or campaign.surveyed_code == registry.code_stamp(campaign.system):
        return
    with transaction.atomic():
        campaign.refresh_from_db(from_queryset=Campaign.objects.select_for_update(no_key=True))
        if campaign.system in registry.games():
            _follow(campaign, seat.player, "brought the submission up to date with the game")
        survey(campaign)


def _follow(campaign: Campaign, gm: Player, deed: str) -> None:
    for character in campaign.characters.locked().iterator(FEW):
        fields = {}
        if waiting := character.submitted:
            now = replace(waiting.draft, house_rules=campaign.house_rules)
            if now != waiting.draft or compare(waiting.sheet, now.sheet):
                fields["submitted"] = snapshot(character, now)
                record(character, gm, deed, revision=fields["submitted"])
        save_and_relist(character, **fields)
        secrets.roll_secrets(character)


def survey(campaign: Campaign) -> None:
    """Mark the sheets that are behind, so that lists can say so without computing any."""
    party, rules = impacts.with_revisions(campaign.characters.all()), campaign.house_rules
    if campaign.system not in registry.games():
        party = party.none()
    behind = [
        impact.character.pk
        for character in party.iterator(FEW)
        for impact in impacts.on_approved_sheet(rules, character)
    ]
    campaign.characters.filter(behind=True).update(behind=False)
    campaign.characters.filter(pk__in=behind).update(behind=True)
    campaign.change(surveyed_code=registry.code_stamp(campaign.system))


def apply(campaign: Campaign, character_ids: Iterable[int], gm: Player) -> None:
    chosen = campaign.characters.filter(pk__in=character_ids, behind=True)
    for character in chosen.locked().iterator(FEW):
        revision = snapshot(character, impacts.approved_under(campaign.house_rules, character))
        save_and_relist(character, approved=revision, behind=False)
        record(character, gm, "applied today's rules to the approved sheet", revision=revision)

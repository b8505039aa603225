"""Making a character, and moving one into or out of a campaign."""

from typing import Any

from django.core.exceptions import ValidationError

from campaigns.characters import purse, rolling, secrets
from campaigns.characters.models import Character, State
from campaigns.characters.saving import listing, record, save_and_relist
from campaigns.models import Campaign
from campaigns.players.models import Player
from systems.forms import Values
from systems.game import GameSystem
from systems.grants import Grants

MOST_CHARACTERS = 1000


def start(
    game: GameSystem,
    maker: Player,
    campaign: Campaign | None = None,
    choices: Values | None = None,
    *,
    deed: str = "started it",
    **fields: Any,
) -> Character:
    """A new character from clean choices. It is the maker's unless `fields` names an owner."""
    if campaign:
        campaign.check_open()
    if (campaign or maker).characters.count() >= MOST_CHARACTERS:
        raise ValidationError(f"{campaign or maker} already has {MOST_CHARACTERS} characters.")
    character = Character(
        campaign=campaign,
        system=game.key,
        choices=choices or game.default_choices,
        data_version=game.data_version,
        **{"owner": maker} | fields,
    )
    for name, value in listing(character, character.draft.sheet).items():
        setattr(character, name, value)
    character.save()
    secrets.roll_secrets(character)
    if deed:
        record(character, maker, deed)
    return character


def join(character: Character, campaign: Campaign, actor: Player) -> None:
    """From now on it follows the campaign's rules. What others granted awaits the GM's consent."""
    if character.campaign:
        raise ValidationError(f"{character} is already in {character.campaign}.")
    if character.system != campaign.system:
        raise ValidationError(f"{character} was built for {character.game.title}.")
    campaign.check_open()
    offered = character.grants if character.grants != Grants() else None
    save_and_relist(
        character, campaign=campaign, changed_rules={}, grants=Grants(), offered=offered
    )
    rolling.mark_made_elsewhere(character)
    secrets.roll_secrets(character)
    record(character, actor, f"brought it into {campaign}")


def leave(character: Character, actor: Player) -> None:
    """It keeps its numbers, and so its grants and house rules. The approval stays behind."""
    if not (campaign := character.campaign):
        return
    record(character, actor, f"took it out of {campaign}")
    character.comments.update(resolved=True)
    save_and_relist(
        character,
        campaign=None,
        changed_rules=campaign.changed_rules,
        grants=(character.grants == Grants() and character.offered) or character.grants,
        offered=None,
        hidden=False,
        state=State.DRAFT,
        edited=True,
        submitted=None,
        approved=None,
        behind=False,
        absent=False,
        sent_back=None,
        verdict="",
        comment_count=0,
        **purse.release(character),
    )

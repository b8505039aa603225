"""Who may see or change a character. Views reach one only through the getters here."""

from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404, HttpRequest

from campaigns.access import GM_ONLY, signed_in
from campaigns.characters import sql
from campaigns.characters.models import Character, Kind
from campaigns.characters.models.character import Card
from campaigns.models import Campaign, Role, Seat
from campaigns.players.models import Player
from systems import registry


@dataclass
class Access:
    """One person's standing towards one character."""

    player: Player
    character: Character

    @cached_property
    def role(self) -> str | None:
        """Their seat in the character's campaign. An owner's spend never has to ask."""
        if not self.character.campaign_id:
            return None
        seats = Seat.objects.filter(campaign=self.character.campaign_id, player=self.player.pk)
        return next(iter(seats.values_list("role", flat=True)), None)

    @property
    def is_owner(self) -> bool:
        return self.character.owner_id == self.player.pk

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def is_keeper(self) -> bool:
        """The owner and the GMs see the draft and the history, and may change them."""
        return self.is_owner or self.is_gm

    @property
    def knows_of(self) -> bool:
        return self.is_keeper or (self.role is not None and not self.character.hidden)

    @property
    def sees_sheet(self) -> bool:
        """Whether they may read the sheet in play, and not just the name and description."""
        if self.is_keeper:
            return True
        campaign = self.character.campaign
        return bool(self.knows_of and campaign and is_shared(self.character, campaign))

    @property
    def may_edit(self) -> bool:
        return self.is_keeper and self.character.system in registry.games()

    @property
    def may_part_with(self) -> bool:
        """Only a character's own player can delete it or give it away."""
        return self.is_owner or (self.character.owner_id is None and self.is_gm)

    @property
    def past(self) -> Q:
        """Filters a character's logs. What was said in another campaign is not for this GM."""
        return Q() if self.is_owner else Q(campaign=self.character.campaign_id) | Q(campaign=None)


def is_shared(character: Character | Card, campaign: Campaign) -> bool:
    """Whether every player in the campaign may read its sheet."""
    if character.kind == Kind.PLAYER:
        return campaign.sharing == Campaign.Sharing.SHEETS and character.approved_id is not None
    return character.kind == Kind.READY_MADE


def get_known(request: HttpRequest, character_id: int, *, lock: bool = False) -> Access:
    """`lock` holds the character until the transaction ends. Every change takes it."""
    return _known(Access(signed_in(request), sql.fetch(character_id, lock=lock)))


def get_version(request: HttpRequest, character_id: int) -> int:
    """All that a poll needs."""
    needed = ("id", "owner", "campaign", "hidden", "deleted_at", "version")
    character = sql.fetch(character_id, only=needed)
    return _known(Access(signed_in(request), character)).character.version


def get_from_bin(request: HttpRequest, character_id: int) -> Access:
    access = Access(signed_in(request), sql.fetch(character_id, lock=True))
    if not access.may_part_with:
        raise Http404
    return access


def get_to_read(request: HttpRequest, character_id: int) -> Access:
    access = get_known(request, character_id)
    if not access.sees_sheet:
        raise PermissionDenied("This sheet is for its player and the GM.")
    return access


def get_as_keeper(request: HttpRequest, character_id: int, *, lock: bool = False) -> Access:
    access = get_known(request, character_id, lock=lock)
    if not access.is_keeper:
        raise PermissionDenied("That is for this character's player and the GM.")
    return access


def get_to_edit(request: HttpRequest, character_id: int, *, lock: bool = False) -> Access:
    access = get_as_keeper(request, character_id, lock=lock)
    if not access.may_edit:
        raise PermissionDenied("This character's game is no longer installed, so it is read-only.")
    return access


def get_as_gm(request: HttpRequest, character_id: int, *, lock: bool = False) -> Access:
    access = get_known(request, character_id, lock=lock)
    if not access.is_gm:
        raise PermissionDenied(GM_ONLY)
    return access


def _known(access: Access) -> Access:
    if access.character.deleted_at or not access.knows_of:
        raise Http404
    return access

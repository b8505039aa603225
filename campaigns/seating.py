"""Who sits at a campaign's table."""

from django.core.exceptions import ValidationError

from campaigns.characters import starting
from campaigns.models import Campaign, Invitation, Role, Seat
from campaigns.players.models import Player


def found(name: str, system: str, gm: Player) -> Campaign:
    campaign = Campaign.objects.create(name=name, system=system)
    campaign.seats.create(player=gm, role=Role.GM)
    return campaign


def accept(invitation: Invitation, player: Player) -> None:
    """An invitation can raise a player to GM, and never lowers a GM."""
    seat, _ = Seat.objects.get_or_create(campaign=invitation.campaign, player=player)
    if invitation.role == Role.GM:
        change_role(seat, Role.GM)
    invitation.campaign.announce()


def change_role(seat: Seat, role: str) -> None:
    if role != Role.GM:
        _step_down(seat)
    seat.role = role
    seat.save(update_fields=["role"])
    seat.campaign.announce()


def unseat(seat: Seat, actor: Player) -> None:
    """Their characters go with them."""
    _step_down(seat)
    theirs = seat.campaign.characters.filter(owner=seat.player).order_by("pk")
    for character in theirs.select_for_update(no_key=True):
        starting.leave(character, actor)
    if actor != seat.player:
        # Or they could walk straight back in by the link that they came with.
        seat.campaign.invitations.all().delete()
    seat.delete()
    seat.campaign.announce()


def _step_down(seat: Seat) -> None:
    if not seat.is_gm:
        return
    if not seat.campaign.seats.filter(role=Role.GM).exclude(pk=seat.pk).exists():
        raise ValidationError("A campaign needs a GM. Make somebody else one first.")
    seat.campaign.invitations.filter(role=Role.GM).delete()

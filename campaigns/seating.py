"""Who sits at a campaign's table."""

from django.core.exceptions import ValidationError
from django.utils import timezone

from campaigns.characters import starting
from campaigns.models import Campaign, Invitation, Role, Seat, in_a_week
from campaigns.players.models import Player
from systems import registry


def found(name: str, system: str, gm: Player) -> Campaign:
    code = registry.code_stamp(system)
    campaign = Campaign.objects.create(name=name, system=system, surveyed_code=code)
    campaign.seats.create(player=gm, role=Role.GM)
    return campaign


def names(campaign: Campaign) -> dict[int, str]:
    """Everyone at the table, by player id."""
    return dict(Seat.objects.filter(campaign=campaign.pk).values_list("player", "player__username"))


def invite(gm: Seat, role: str) -> None:
    """One link for each role serves the whole table. Asking again gives it another week."""
    gm.campaign.check_open()
    invitations = gm.campaign.invitations
    invitations.filter(expires_at__lte=timezone.now()).delete()
    invitations.update_or_create(
        role=role, defaults={"sender": gm.player, "expires_at": in_a_week()}
    )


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
    for character in seat.campaign.characters.filter(owner=seat.player).locked():
        starting.leave(character, actor)
    if actor != seat.player:
        # Or they could walk straight back in by the link that they came with.
        seat.campaign.invitations.all().delete()
    seat.delete()
    seat.campaign.announce()


def erase(player: Player) -> None:
    """Delete an account, with its characters and any campaign that nobody else is in."""
    for seat in (
        player.seats.select_related("campaign").select_for_update(no_key=True).order_by("campaign")
    ):
        campaign = seat.campaign
        if campaign.seats.count() > 1:
            unseat(seat, player)
        else:
            campaign.characters.all().delete()
            campaign.delete()
    player.delete()


def _step_down(seat: Seat) -> None:
    if not seat.is_gm:
        return
    if not seat.campaign.seats.filter(role=Role.GM).exclude(pk=seat.pk).exists():
        raise ValidationError(f"{seat.campaign} needs a GM. Make somebody else one first.")
    seat.campaign.invitations.filter(role=Role.GM).delete()

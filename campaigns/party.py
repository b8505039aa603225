"""A campaign's characters as one seat sees them, sorted into the lists of its page."""

from campaigns.characters.access import is_shared
from campaigns.characters.models import Character, Kind
from campaigns.characters.models.character import Card
from campaigns.models import Seat


class Party:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        cards = Character.objects.seen_from(seat).cards()
        active = [card for card in cards if not card.retired]
        self.players, self.npcs, self.ready_made = (
            [card for card in active if card.kind == kind]
            for kind in (Kind.PLAYER, Kind.NPC, Kind.READY_MADE)
        )
        self.retired = [card for card in cards if card.retired]
        self.queue = sorted((c for c in cards if c.submitted_id), key=lambda c: c.submitted_id or 0)
        self.behind = sum(card.behind for card in cards)
        self.has_mine = any(card.owner_id == seat.player_id for card in active)
        self.shows_sheet = None if seat.is_gm else self._shows_sheet

    def _shows_sheet(self, card: Card) -> bool:
        return card.owner_id == self.seat.player_id or is_shared(card, self.seat.campaign)

"""A filled campaign for each installed game, for `chargen serve --demo`."""

from django.db import transaction

from campaigns import seating
from campaigns.characters import approval, comments, granting, keeping, starting
from campaigns.characters.access import Access
from campaigns.characters.models import Character, Kind
from campaigns.players.models import Player
from systems import registry
from systems.dice import Dice
from systems.forms import new_id
from systems.game import GameSystem
from systems.grants import Adjustment

PASSWORD = "roll-for-it"


@transaction.atomic
def fill_site() -> list[tuple[str, str, str]]:
    """Gives the role, user name and password to sign in with."""
    gm = Player.objects.create_superuser("gm", password=PASSWORD)
    players = [
        Player.objects.create_user("player", password=PASSWORD),
        Player.objects.create_user("guest"),
    ]
    for game in registry.games().values():
        fill_campaign(game, gm, players)
    return [("GM", gm.username, PASSWORD), ("Player", players[0].username, PASSWORD)]


def fill_campaign(game: GameSystem, gm: Player, players: list[Player]) -> None:
    campaign = seating.found(f"{game.title} demo", game.key, gm)
    for player in players:
        campaign.seats.create(player=player)
    for number, choices in enumerate(game.demo or [{}] * 3):
        owner = players[number % len(players)]
        character = starting.start(game, owner, campaign, game.form.read(choices))
        keeping.finish(Access(owner, character), Dice(number))
        if character.draft.sheet.legal:
            _review(character, number, owner, gm)
    for kind in (Kind.NPC, Kind.READY_MADE):
        keeping.cast(campaign.seats.get(player=gm), kind, finished=True)


def _review(character: Character, number: int, owner: Player, gm: Player) -> None:
    """One waits, one is sent back, and the rest are approved."""
    revision = approval.submit(character, owner)
    if number == 2:
        comments.pin(character, "history", "Who is still looking for them?", gm)
        approval.send_back(character, revision.number, gm, "Nearly there. Give me one loose end.")
    elif number != 1:
        approval.approve(character, revision.number, gm)
    if number == 3 and (stats := character.game.party_stats):
        charm = Adjustment(id=new_id(), stat=stats[0], amount=1, reason="A lucky charm")
        granting.adjust(character, charm, gm)

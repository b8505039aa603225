"""The people, campaigns and characters that are measured."""

from functools import cache

from campaigns import seating
from campaigns.players.models import Player, Site
from systems import registry
from systems.dice import Dice
from tests.benchmarks.calling import Caller
from tests.veterans import add_history, seat_draft, veteran_draft

GAMES = [registry.game(key) for key in ("west", "matrix", "cyberfantasy", "t13", "lifepath")]


class Scenes:
    def __init__(self, seed):
        Site.current()
        self.seed = seed
        self.gm, self.player = (
            Player.objects.create_user("gm"),
            Player.objects.create_user("player"),
        )
        self.as_gm, self.as_player = Caller(self.gm), Caller(self.player)
        self.finished, self.party = cache(self._finished), cache(self._party)

    def floor(self):
        return self.as_player("/floor/", {})

    def campaign(self, game):
        campaign = seating.found(f"{game.title} bench", game.key, self.gm)
        campaign.seats.create(player=self.player)
        return campaign

    def _finished(self, game, number):
        return game.finish(game.draft(), Dice(self.seed * 100 + number))

    def _party(self, game, size):
        campaign = self.campaign(game)
        for number in range(size):
            seat_draft(self.finished(game, number % 60), campaign, self.player, self.gm)
        return campaign

    def draft(self, game, age):
        return self.finished(game, 0) if age == "new" else veteran_draft(game, self.seed)

    def character(self, game, age, approved=True):
        draft = self.draft(game, age)
        character = seat_draft(draft, self.campaign(game), self.player, approved and self.gm)
        if age == "veteran":
            add_history(character, self.gm)
        return character

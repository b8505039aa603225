"""One fixed cast: a GM, a character's owner, a fellow player and an outsider."""

from dataclasses import dataclass

import pytest
from django.contrib.messages import get_messages
from django.test import Client
from django.urls import reverse

from campaigns import seating
from campaigns.characters import approval, starting
from campaigns.characters.models import Character
from campaigns.players.models import Player
from systems import registry
from systems.dice import Dice
from systems.forms import new_id

pytest.register_assert_rewrite("systems.testing.contract", "tests.examples")

every_game = pytest.mark.parametrize("game", list(registry.games()), indirect=True)


class Person:
    """Somebody signed in. Addresses are a URL's name and then its arguments, as models or keys."""

    def __init__(self, name):
        self.player = Player.objects.create_user(name, f"{name}@example.org", "open sesame")
        self.client = Client()
        self.client.force_login(self.player)

    def get(self, name, /, *args, **query):
        return self.client.get(address(name, *args), query)

    def read(self, name, /, *args, **query):
        response = self.client.get(address(name, *args), query, follow=True)
        assert response.status_code == 200
        return response.text.replace("&#39;", "'")

    def post(self, name, /, *args, **data):
        """The response's `refusal` is the error that the next page would show."""
        self.client.cookies.pop("messages", None)
        response = self.client.post(address(name, *args), data)
        said = get_messages(response.wsgi_request)
        response.refusal = " ".join(m.message for m in said if m.level_tag == "error")
        return response

    def do(self, name, /, *args, **data):
        response = self.post(name, *args, **data)
        assert (response.status_code, response.refusal) == (302, "")
        return response

    def edit(self, character, verb, path="", value="", step="story", **more):
        seen = fresh(character).version
        fields = {"verb": verb, "path": path, "value": value, "seen": seen, "row": new_id()}
        return self.post("spend", character, step, **fields | more)

    def set(self, character, path, value):
        response = self.edit(character, "set", path, value)
        assert response.status_code == 200, response.text
        return response

    def move(self, character, move, answers="", **more):
        fields = {"verb": "move", "path": move, "value": answers, "row": new_id()}
        return self.post("move", character, **fields | more)

    def set_rule(self, campaign, path, value, verb="set"):
        step = next(iter(campaign.game.house_steps))
        response = self.post("edit_rules", campaign, step, verb=verb, path=path, value=value)
        assert response.status_code == 200, response.text
        return response["X-Version"]

    def change_rule(self, campaign, path, value, verb="set"):
        self.do("preview_rules", campaign, version=self.set_rule(campaign, path, value, verb))
        campaign.refresh_from_db()


def address(name, *args):
    return reverse(name, args=[getattr(arg, "pk", arg) for arg in args])


def fresh(model):
    return type(model).objects.get(pk=model.pk)


@dataclass
class Table:
    game: object
    campaign: object
    gm: Person
    owner: Person
    fellow: Person
    outsider: Person

    def blank(self, **choices) -> Character:
        campaign = fresh(self.campaign)
        return starting.start(self.game, self.owner.player, campaign, self.game.form.read(choices))

    def finished(self, seed=1, **choices) -> Character:
        draft = self.game.finish(self.game.draft(choices), Dice(seed))
        return starting.start(self.game, self.owner.player, fresh(self.campaign), draft.choices)

    def submitted(self, seed=1, **choices) -> Character:
        character = self.finished(seed, **choices)
        approval.submit(character, self.owner.player)
        return character

    def approved(self, seed=1, **choices) -> Character:
        character = self.submitted(seed, **choices)
        approval.approve(character, character.submitted.number, self.gm.player)
        return character

    def approve(self, character):
        self.gm.do("verdict", character, fresh(character).submitted.number, verdict="approve")


@pytest.fixture
def game(request):
    return registry.game(getattr(request, "param", "west"))


@pytest.fixture
def table(db, game):
    gm, owner, fellow, outsider = map(Person, ["gm", "owner", "fellow", "outsider"])
    campaign = seating.found("Dry Fork", game.key, gm.player)
    for person in (owner, fellow):
        campaign.seats.create(player=person.player)
    return Table(game, campaign, gm, owner, fellow, outsider)


def only(key):
    return pytest.mark.parametrize("game", [key], indirect=True)

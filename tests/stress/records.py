"""Runs inside `chargen shell`, to seat the crowd and to read back what was kept."""

import json

from django.test import Client

from campaigns import seating
from campaigns.characters.models import Character, Event, State
from campaigns.players.models import Player
from systems import registry
from systems.dice import Dice
from tests.veterans import seat_draft


def session_of(player):
    client = Client()
    client.force_login(player)
    return client.cookies["sessionid"].value


def seat(count):
    game, gm = registry.game("west"), Player.objects.create_user("gm")
    campaign, players = seating.found("Stress", game.key, gm), []
    draft = game.finish(game.draft(), Dice(1))
    for number in range(count):
        campaign.seats.create(player=(player := Player.objects.create_user(f"player {number}")))
        players.append((seat_draft(draft, campaign, player, gm).pk, session_of(player)))
    own = seat_draft(draft, campaign, gm).pk
    print(json.dumps({"campaign": campaign.pk, "gm": (own, session_of(gm)), "players": players}))


def read():
    print(json.dumps({each.pk: kept(each) for each in Character.objects.all()}))


def kept(character):
    approved, events = character.approved, Event.objects.filter(character=character).order_by("pk")
    agree = [
        character.state == State.APPROVED,
        character.submitted is None,
        character.grants.stage == "advancement",
        events.filter(deed="submitted it").count() == events.filter(deed="approved it").count(),
        approved and approved.grants.adjustments == character.grants.adjustments,
        approved and events.filter(revision=approved).exists(),
    ]
    return {
        "choices": character.choices,
        "adjustments": [each.id for each in character.grants.adjustments],
        "approvals": [e.revision.choices["history"] for e in events.filter(deed="approved it")],
        "whole": all(agree),
    }

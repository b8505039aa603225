"""Every form about one character, each posted to a character that is ready for it."""

import itertools
from io import BytesIO

from django.db import transaction

from campaigns.characters import approval, comments, granting, keeping, rolling, saving, starting
from campaigns.characters.access import Access
from campaigns.characters.models import Kind
from systems.dice import Dice
from systems.grants import Adjustment, Award, Grants, Waiver
from tests.benchmarks.scenes import GAMES
from tests.campaigns.characters.test_editing import picture
from tests.conftest import address
from tests.veterans import seat_draft

RUNS = 5


def run(bench):
    for game, age in itertools.product(GAMES, ("new", "veteran")):
        bench.report.heading(f"Forms: {game.title}, {age}")
        scene = Scene(bench, game, age)
        for forms in (of_approval, of_the_desk, of_keeping, of_dice):
            forms(scene, bench.scenes.gm, bench.scenes.player)


class Scene:
    def __init__(self, bench, game, age):
        self.bench, self.game, self.tag = bench, game, f"{game.key}, {age}"
        self.campaign, self.draft = bench.scenes.campaign(game), bench.scenes.draft(game, age)

    def post(self, who, name, *args, ready=lambda character: None, approved=False, **fields):
        """`ready` puts a fresh character in the right state. Arguments may be functions of it."""
        scenes, request = self.bench.scenes, []

        def prepare():
            character = seat_draft(self.draft, self.campaign, scenes.player, approved and scenes.gm)
            ready(character)

            def of(value):
                return value(character) if callable(value) else value

            where = address(name, character, *map(of, args))
            request[:] = where, {key: of(value) for key, value in fields.items()}

        caller = scenes.as_gm if who is scenes.gm else scenes.as_player
        self.bench.time(f"post {name}: {self.tag}", lambda: caller(*request), prepare, RUNS)


def of_approval(scene, gm, player):
    def submit(character):
        approval.submit(character, player)

    def pin(character):
        comments.pin(character, "name", "Really?", gm)

    def rename(character):
        saving.save(character, choices=character.choices | {"name": "Changed"})

    scene.post(player, "submit")
    scene.post(player, "withdraw", ready=submit)
    scene.post(gm, "verdict", 1, ready=submit, verdict="approve")
    scene.post(gm, "approve_draft", version=lambda character: character.version)
    scene.post(gm, "comment", path="name", text="Really?")
    scene.post(player, "resolve", ready=pin, path="name")
    scene.post(player, "restore", 1, ready=rename, approved=True)


def of_the_desk(scene, gm, player):
    stat, budget = scene.game.party_stats[0], next(iter(scene.game.budget_labels))

    def adjust(character):
        granting.adjust(character, Adjustment(id="a", stat=stat, amount=1, reason="A charm"), gm)

    def overspend(character):
        granting.award(character, Award(id="z", budget=budget, amount=-999), gm)

    def waive(character):
        saving.save(character, grants=Grants(waivers=(Waiver(id="w", rule="x", reason="Yes"),)))

    def offer(character):
        saving.save(character, offered=Grants(awards=(Award(budget=budget, amount=1),)))

    charm = {"id": "c", "target": f"stat:{stat}", "amount": 1, "reason": "A charm"}
    scene.post(gm, "adjust", approved=True, **charm)
    scene.post(gm, "lift_adjustment", "a", ready=adjust, approved=True)
    scene.post(gm, "waive", ready=overspend, rule=f"{budget}_budget", reason="Once")
    scene.post(gm, "lift_waiver", "w", ready=waive)
    scene.post(gm, "answer_offer", ready=offer, accept="on")
    scene.post(gm, "gm_notes", notes="Owes money.")
    for secret in scene.game.secrets:
        scene.post(gm, "secret", secret.key, text="Second sight.", reveal="on")


def of_keeping(scene, gm, player):
    def recast(kind):
        return lambda character: keeping.recast(character, kind, player)

    jpeg = picture().read()
    scene.post(gm, "copy")
    scene.post(player, "take_out")
    scene.post(player, "join_campaign", scene.campaign, ready=lambda c: starting.leave(c, player))
    scene.post(player, "hand_over", to=Kind.NPC)
    scene.post(player, "claim", ready=recast(Kind.READY_MADE))
    scene.post(gm, "show", ready=recast(Kind.NPC))
    scene.post(player, "retire", retire="on")
    scene.post(player, "delete")
    scene.post(player, "undelete", ready=lambda character: keeping.delete(character, player))
    scene.post(player, "change_portrait", portrait=lambda character: BytesIO(jpeg))


def of_dice(scene, gm, player):
    @transaction.atomic
    def roll(character):
        dice = Dice(1)
        dice.roll("1d6", "Skin", "origins.skin")
        rolling.log(Access(gm, character), "A roll", dice)

    if scene.game.rolls_dice:
        scene.post(gm, "start_over", ready=roll)
        overruling = {"place": 0, "typed": "3", "reason": "Cocked"}
        scene.post(gm, "overrule", lambda c: c.rolls.get(), ready=roll, **overruling)

"""Generated bad forms and files: no 500, nothing half written, nothing slow.

`make stress` runs 10,000 of them, through BAD_INPUTS.
"""

import json
import os
import time
import zipfile
from io import BytesIO
from random import Random

from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import reverse

from campaigns.characters.models import Character
from campaigns.files import tables
from systems import registry
from systems.testing import generate
from tests.campaigns.characters.test_editing import picture
from tests.campaigns.files.test_moving import lived_in, upload
from tests.campaigns.test_access import ROUTES
from tests.conftest import every_game

CASES = int(os.environ.get("BAD_INPUTS", 600)) // len(registry.games())
MOST_SECONDS = 10
TEXTS = [
    "", " ", "0", "-1", "1", "2", "½", "²", "٣", "1e999", "NaN", "9" * 30, "9" * 5000, "\0", "a\nb",
    "..", "r1", "x" * 30_000, "<b>", "=1+1", "%s", "(", "()", "1d0", "stat:", "🎲", "on", "npc",
]  # fmt: skip
VALUES = [
    *TEXTS,
    "\ud800",
    None,
    True,
    0,
    -1,
    2,
    99,
    0.5,
    1e308,
    10**30,
    [],
    {},
    [[]],
    [{}],
    {"id": 1},
]
UNTOUCHED = {"account_logout", "delete_account", "claim_site", "reset_password"}


def state():
    ours = [m for app in ("campaigns", "characters") for m in apps.get_app_config(app).get_models()]
    counts = [model.objects.count() for model in ours if model.__name__ != "Attempts"]
    return counts, list(Character.objects.order_by("pk").values_list("version"))


def spoil_bytes(content, random):
    cut = random.randrange(len(content))
    return content[:cut] + random.choice([b"", random.randbytes(3) + content[cut + 3 :], content])


def spoil_json(content, random):
    data, places = json.loads(content), []
    pending = [data]
    for holder in pending:
        for key in holder if isinstance(holder, dict) else range(min(len(holder), 2)):
            places.append((holder, key))
            pending += [holder[key]] if isinstance(holder[key], dict | list) else []
    holder, key = random.choice(places)
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = random.choice(VALUES)
    return json.dumps(data).encode()


def spoil_zip(content, random, spoil):
    old, file = zipfile.ZipFile(BytesIO(content)), BytesIO()
    unlucky = random.choice(old.namelist())
    with zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, spoil(old.read(name), random) if name == unlucky else old.read(name))
    return file.getvalue()


class Mischief:
    def __init__(self, table):
        self.table, self.random, self.gm = table, Random(table.game.key), table.gm
        self.character = lived_in(table)
        self.file = table.owner.get("export_character", self.character).getvalue()
        self.zip = table.gm.get("export_campaign", table.campaign).getvalue()

    def form(self):
        random, game, character = self.random, self.table.game, self.character
        name, parts = random.choice([route for route in ROUTES if route[0] not in UNTOUCHED])
        if random.random() < 0.4:
            hot = random.choice(["spend", "spend", "move", "edit_rules", "table_move"])
            name, parts = next(route for route in ROUTES if route[0] == hot)
        of_rules = "campaign_id" in parts
        form, values = (
            (game.house_form, game.default_house_rules)
            if of_rules
            else (game.form, character.choices)
        )
        moves = [move.key for move in (*game.play.moves, *game.play.gm_moves)]
        moves += ["mark", *game.action_by_key]
        paths = [path for path, _ in generate.controls(form, values)]
        answers = "&".join(
            f"{key}={random.choice(TEXTS)[:200]}"
            for key in ("amount", "skill", "who", "track", "level")
        )
        sound = {
            "verb": random.choice(["set", "set", "add", "remove", "do", "undo", "move", "unmove"]),
            "path": random.choice(random.choice([paths, paths, moves])),
            "value": answers if "move" in name else random.choice(TEXTS),
            "row": "abc", "id": "abc", "seen": character.version, "version": 1, "amount": "1",
            "target": f"stat:{game.party_stats[0]}", "budget": next(iter(game.budget_labels)),
            "characters": character.pk, "system": game.key, "role": "gm", "kind": "npc", "count": 1,
            "sharing": "sheets", "place": 0, "typed": "1 1", "from": 1, "to": 2, "page": 1,
        }  # fmt: skip
        sound |= dict.fromkeys(["name", "note", "notes", "text", "reason", "by", "stat"], "x")
        data = sound | {key: random.choice(TEXTS) for key in random.sample(sorted(sound), 6)}
        known = {
            "campaign_id": self.table.campaign.pk,
            "character_id": character.pk,
            "step": next(iter(game.house_steps if of_rules else game.builder_steps)),
            "extension": "csv",
        }
        args = [known.get(part, random.randint(1, 3)) for part in parts]
        assert self.gm.client.get(reverse(name, args=args), data).status_code < 500
        return lambda: self.gm.post(name, *args, **data)

    def character_file(self):
        content = self.random.choice([spoil_json] * 5 + [spoil_bytes])(self.file, self.random)
        return lambda: upload(self.gm, content)

    def campaign_file(self):
        random = self.random
        content = (
            spoil_zip(self.zip, random, spoil_json)
            if random.random() < 0.8
            else spoil_bytes(self.zip, random)
        )
        return lambda: upload(self.gm, content)

    def portrait(self):
        file = SimpleUploadedFile("p", spoil_bytes(picture((40, 40)).read(), self.random))
        return lambda: self.gm.post("change_portrait", self.character, portrait=file)

    def spreadsheet(self):
        random, game = self.random, self.table.game
        if not (grids := tables.of_game(game)):
            return self.form()
        key, kind = random.choice(list(grids)), random.choice(["csv", "xlsx"])
        content = tables.write(grids[key], game.default_house_rules[key], kind)
        deep = kind == "xlsx" and random.random() < 0.7
        file = SimpleUploadedFile(
            "t", spoil_zip(content, random, spoil_bytes) if deep else spoil_bytes(content, random)
        )
        return lambda: self.gm.post("import_table", self.table.campaign, key, file=file)

    def use_what_was_accepted(self, response):
        if b'name="token"' in response.getvalue():
            token = response.text.partition('name="token" value="')[2].partition('"')[0]
            self.gm.do("import", token=token)
        latest = Character.objects.latest("pk")
        for name in (
            "sheet",
            "play",
            "review",
            "desk",
            "rolls",
            "history",
            "export_character",
            "character_pdf",
        ):
            assert self.gm.get(name, latest).status_code < 500
        assert self.gm.get("preview_rules", self.table.campaign).status_code < 500


@every_game
def test_bad_input_is_refused_whole_or_else_works(table, settings):
    settings.ACCOUNT_RATE_LIMITS = False
    mischief, refused = Mischief(table), 0
    kinds = [mischief.form] * 5 + [mischief.character_file, mischief.campaign_file] * 2
    kinds += [mischief.portrait, mischief.spreadsheet]
    for _ in range(CASES):
        with transaction.atomic():
            started, send = time.monotonic(), mischief.random.choice(kinds)()
            before = state()
            response = send()
            assert response.status_code < 500
            assert time.monotonic() - started < MOST_SECONDS
            if response.refusal or response.status_code >= 400:
                refused += 1
                assert state() == before
            elif state() != before:
                mischief.use_what_was_accepted(response)
            transaction.set_rollback(True)
    assert refused > CASES / 3

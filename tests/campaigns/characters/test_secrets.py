"""Marker text is planted in every secret place, and then looked for behind every door."""

import re
import zipfile
from io import BytesIO

from pypdf import PdfReader

from campaigns.characters import secrets
from campaigns.characters.models import Character, Dossier
from tests.conftest import every_game, fresh, only

MARKER = "Zanzibar"
OF_CHARACTER = (
    "sheet play play_news history compare rolls more character_pdf export_character "
    "character_news review desk"
)
OF_CAMPAIGN = "campaign people rules numbers table party_pdf export_campaign add_character"


def text_of(response):
    content = response.getvalue()
    if content.startswith(b"%PDF"):
        return "".join(page.extract_text() for page in PdfReader(BytesIO(content)).pages)
    if content.startswith(b"PK"):
        archive = zipfile.ZipFile(BytesIO(content))
        return "".join(archive.read(name).decode() for name in archive.namelist())
    return re.sub(r'csrfmiddlewaretoken" value="\w+', "", content.decode())


def everything(person, table, character):
    steps = [*table.game.builder_steps, "review"]
    responses = [person.get(name, character) for name in OF_CHARACTER.split()]
    responses += [person.get(name, table.campaign) for name in OF_CAMPAIGN.split()]
    responses += [
        person.get(name, character, step) for step in steps for name in ("builder", "builder_news")
    ]
    return "".join(map(text_of, [*responses, person.get("home"), person.get("export_account")]))


def plant(table, character):
    table.gm.do("gm_notes", character, notes=f"{MARKER} note")
    for secret in table.game.secrets:
        table.gm.do("secret", character, secret.key, text=f"{MARKER} talent")


@every_game
def test_no_player_finds_a_secret_a_note_or_a_hidden_npc(table):
    character = table.approved()
    table.gm.do("campaign_settings", table.campaign, name="Dry Fork", sharing="sheets")
    table.gm.do("cast", table.campaign, kind="npc", count=1)
    table.gm.set(Character.objects.latest("pk"), "name", MARKER)
    plant(table, character)
    assert MARKER in table.gm.read("desk", character)
    for person in (table.owner, table.fellow, table.outsider):
        assert MARKER not in everything(person, table, character)


@only("lifepath")
def test_nothing_that_a_player_can_fetch_differs_with_the_talent(table):
    character = table.approved()
    table.gm.do("secret", character, "talent", text="No innate talent.")
    without = everything(table.owner, table, character)
    table.gm.do("secret", character, "talent", text="Natural Psionic.")
    assert everything(table.owner, table, character) == without


@only("lifepath")
def test_handouts_hold_no_secret_even_when_the_gm_prints_them(table):
    character = table.approved()
    plant(table, character)
    assert MARKER not in text_of(table.gm.get("party_pdf", table.campaign, gm_screen="", sums=""))
    assert MARKER not in text_of(table.gm.get("character_pdf", character))
    assert MARKER not in text_of(table.gm.get("export_character", character))
    own_copy = text_of(table.gm.get("party_pdf", table.campaign, gm_copy=""))
    assert f"{MARKER} talent" in own_copy
    assert f"{MARKER} note" in own_copy


@only("lifepath")
def test_a_revealed_talent_shows_to_its_player_and_still_stays_with_the_campaign(table):
    character = table.approved()
    table.gm.do("secret", character, "talent", text=MARKER, reveal="")
    assert MARKER in table.owner.read("sheet", character)
    assert MARKER in text_of(table.owner.get("character_pdf", character))
    table.owner.do("copy", character)
    table.owner.do("take_out", character)
    for each in Character.objects.all():
        assert MARKER not in everything(table.owner, table, each)
    table.owner.do("join_campaign", character, table.campaign)
    assert secrets.dossier_on(fresh(character)).secrets["talent"].text == MARKER


@only("lifepath")
def test_a_character_built_alone_gets_its_talent_roll_on_joining(table):
    table.owner.do("new_character", system="lifepath")
    assert not Dossier.objects.exists()
    table.owner.do("join_campaign", Character.objects.get(), table.campaign)
    assert Dossier.objects.get().secrets["talent"].rolls[0].notation == "1d100"

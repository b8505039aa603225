import json
import zipfile
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.characters.models import Character, Source, State
from campaigns.files import reading
from campaigns.models import Campaign
from tests.campaigns.characters.test_editing import picture
from tests.conftest import every_game, fresh, only


def upload(person, content, *where):
    return person.post(
        "import_into" if where else "import", *where, file=SimpleUploadedFile("f", content)
    )


def bring_in(person, content, *where):
    preview = upload(person, content, *where)
    assert preview.refusal == ""
    token = preview.text.partition('name="token" value="')[2].partition('"')[0]
    person.do("import_into" if where else "import", *where, token=token)
    return token


def lived_in(table):
    """Approved, adjusted, marked and commented on, with a newer submission waiting."""
    character = table.blank(name="Łucja")
    table.owner.edit(character, "do", "finish")
    table.owner.do("change_portrait", character, portrait=picture())
    table.owner.do("submit", character, note="Ready.")
    table.approve(character)
    budget = next(iter(table.game.budget_labels))
    table.gm.do(
        "adjust",
        character,
        id="a",
        target=f"stat:{table.game.party_stats[0]}",
        amount="1",
        reason="Luck",
    )
    table.gm.do(
        "award", table.campaign, characters=[character.pk], id="b", amount="2½", budget=budget
    )
    for track in list(fresh(character).approved.sheet.tracks)[:1]:
        table.owner.move(character, "mark", f"track={track}&amount=1")
    table.gm.do("comment", character, path="name", text="How is it said?")
    table.gm.do("gm_notes", character, notes="The mole.")
    table.owner.set(character, "history", "Since then…")
    table.owner.do("submit", character)
    return fresh(character)


def unzipped(content):
    archive = zipfile.ZipFile(BytesIO(content))
    return {name: json.loads(archive.read(name)) for name in archive.namelist()}


@every_game
def test_a_campaign_moves_whole(table):
    original = lived_in(table)
    table.gm.do("cast", table.campaign, kind="npc", count=1, finished="on")
    table.gm.change_rule(
        table.campaign,
        *{"lifepath": ("oldest", "70"), "t13": ("chi", "9"), "west": ("points", "110")}.get(
            table.game.key, ("skill_points", "30")
        ),
    )
    first = table.gm.get("export_campaign", table.campaign).getvalue()
    bring_in(table.outsider, first)
    moved = Campaign.objects.latest("pk")
    before, after = (
        unzipped(first),
        unzipped(table.outsider.get("export_campaign", moved).getvalue()),
    )
    for files in (before, after):
        del files["campaign.json"]["exported_by"]
        assert files["characters/0001.json"]["extras"].pop("portrait")
    assert after == before
    arrived = moved.characters.earliest("pk")
    assert (arrived.state, arrived.former_owner) == (State.SUBMITTED, "owner")
    assert arrived.approved.sheet.stats == original.approved.sheet.stats
    table.outsider.do("verdict", arrived, arrived.submitted.number, verdict="approve")


@every_game
def test_a_character_moves_whole_but_for_its_approval(table):
    original = lived_in(table)
    bring_in(table.outsider, table.owner.get("export_character", original).getvalue())
    moved = Character.objects.latest("pk")
    assert (moved.choices, moved.grants, moved.marks) == (
        original.choices,
        original.grants,
        original.marks,
    )
    assert moved.draft.sheet == original.draft.sheet
    assert (moved.state, moved.approved, bool(moved.portrait_tag)) == (State.DRAFT, None, True)
    assert moved.revisions.count() == original.revisions.count()
    assert "gm (says a file)" in table.outsider.read("history", moved)
    assert [e.rolls for e in moved.rolls.all()] == [e.rolls for e in original.rolls.all()]
    assert not moved.rolls.exclude(source=Source.ELSEWHERE).exists()


def test_a_players_file_brings_no_grant_rule_or_approval_into_a_campaign(table):
    file = {
        "format": 1,
        "system": "west",
        "house_rules": {"points": 999},
        "stage": "advancement",
        "adjustments": [{"stat": "dodge", "amount": 9, "reason": "Trust me"}],
        "awards": [{"budget": "points", "amount": 500}],
        "extras": {"standing": {"state": "approved", "kind": "npc"}},
    }
    token = bring_in(table.owner, json.dumps(file).encode(), table.campaign)
    assert "Choose it again" in table.owner.post("import", token=token).refusal
    character = Character.objects.get()
    sheet = character.draft.sheet
    assert (sheet.budgets["points"].total, sheet.stats["dodge"].value) == (100, 1)
    assert (character.state, character.kind) == (State.DRAFT, "player")
    assert "Trust me" in table.gm.read("review", character)


WEST = b'{"format": 1, "system": "west", '


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "system": "gurps"}', 'system: "gurps" is not an installed game'),
        (b'{"format": 2, "system": "west", "new": 1}', "Upgrade Chargen"),
        (WEST + b'"choices": {', "line 1, column 45: it stops short"),
        (WEST + b'"choices": {"trats": {}}}', "Did you mean “traits”?"),
        (
            WEST + b'"choices": {"skills": [{"level": "two"}]}}',
            "choices.skills[1].level: Expected a whole",
        ),
        (WEST + b'"extras": {"events": [{"at": "soon"}]}}', "extras.events[1].at: Expected a date"),
        (WEST + b'"extras": {"portrait": "AAAA"}}', "extras.portrait: That isn't a whole JPEG"),
        (b"[" * 100_000, "levels deep"),
        (b"PK\x03\x04 and no more", "cut short"),
        (b"", "empty"),
    ],
    ids=range(10),
)
def test_a_bad_file_gets_its_place_and_cause_and_writes_nothing(table, content, cause):
    assert cause in upload(table.owner, content).refusal
    assert not Character.objects.exists()


def test_one_bad_character_stops_a_whole_campaign(table, monkeypatch):
    table.approved()
    file = BytesIO(table.gm.get("export_campaign", table.campaign).getvalue())
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("characters/0002.json", '{"format": 1, "system": "t13"}')
    assert "characters/0002.json: This is for T13" in upload(table.gm, file.getvalue()).refusal
    monkeypatch.setattr(reading, "MOST_UNPACKED", 100)
    assert "unpacks to more than" in upload(table.gm, file.getvalue()).refusal
    assert Campaign.objects.count() == 1


@only("matrix")
def test_an_accounts_export_holds_its_characters_as_files(table):
    table.approved(name="Switch")
    files = unzipped(table.owner.get("export_account").getvalue())
    assert files["account.json"]["user_name"] == "owner"
    assert (
        reading.character(json.dumps(files["characters/0001.json"]).encode()).draft.sheet.name
        == "Switch"
    )

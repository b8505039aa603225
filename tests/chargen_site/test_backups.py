import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest import mock

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.characters.models import Character
from campaigns.demo import fill_site
from campaigns.files import importing, reading
from campaigns.players.models import Player, Site
from campaigns.players.owner import owner_path
from chargen_site.backups import databases
from tests.chargen_site.freeze_backup import FROZEN

pytestmark = pytest.mark.django_db(transaction=True)


def everything():
    models = [model for model in apps.get_models() if model.__module__.startswith("campaigns.")]
    return {model: list(model._base_manager.order_by("pk").values()) for model in models}


def empty_the_site():
    call_command("flush", interactive=False)


def edit(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(sql)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"


@pytest.fixture
def backup(file):
    """A backup of a small site, which is then emptied."""
    Player.objects.create_superuser("Ada")
    Site.objects.create(pk=1, open_signup=True)
    call_command("backup", file)
    empty_the_site()
    return file


def test_a_restored_site_is_the_site_that_was_backed_up(file):
    fill_site()
    before = everything()
    call_command("backup", file)
    empty_the_site()
    call_command("restore", file)
    assert everything() == before
    assert Player.objects.create_user("Newcomer").pk > before[Player][-1]["id"]


def test_a_backup_is_private_and_signs_nobody_in(client, file):
    client.force_login(Player.objects.create_user("Bo"))
    call_command("backup", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert client.session.session_key.encode() not in file.read_bytes()
    assert list(file.parent.iterdir()) == [file]


def test_a_backup_is_of_one_instant_and_holds_up_no_writer(file):
    Player.objects.create_user("Early")
    copy_rows = databases.copy_rows

    def sign_up():
        Player.objects.get_or_create(username="Late")
        connection.close()

    def copy_while_somebody_signs_up(*arguments):
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(sign_up).result()
        return copy_rows(*arguments)

    with mock.patch.object(databases, "copy_rows", copy_while_somebody_signs_up):
        call_command("backup", file)
    assert Player.objects.count() == 2
    empty_the_site()
    call_command("restore", file)
    assert [str(player) for player in Player.objects.all()] == ["Early"]


def test_a_backup_overwrites_no_file(file):
    file.write_text("precious")
    with pytest.raises(CommandError, match="already exists"):
        call_command("backup", file)
    assert file.read_text() == "precious"


def test_backing_up_where_there_is_no_site_is_an_error(install, file):
    assert "There is no site in" in install().attempt("backup", file).stderr
    assert not list(file.parent.glob("*chargen-*"))
    assert not file.exists()


def test_a_site_with_accounts_is_not_overwritten(backup):
    Player.objects.create_user("Bo")
    before = everything()
    with pytest.raises(CommandError, match="already has accounts"):
        call_command("restore", backup)
    assert everything() == before


def test_a_site_that_was_only_started_counts_as_empty(client, backup):
    link = owner_path()
    call_command("restore", backup)
    assert Site.current().open_signup
    assert client.get(link).status_code == 404


NEWER = "INSERT INTO django_migrations (app, name, applied) VALUES ('players', '9_x', '2999-01-01')"
SPOILERS = {
    "missing": (lambda file: file.unlink(), "no file"),
    "empty": (lambda file: file.write_bytes(b""), "not a Chargen backup"),
    "foreign": (lambda file: file.write_text('{"game": "west"}'), "not a Chargen backup"),
    "cut off": (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "cut off"),
    "newer": (lambda file: edit(file, NEWER), "newer Chargen"),
    "bad row": (lambda file: edit(file, "DROP TABLE players_site"), "players_site"),
}


@pytest.mark.parametrize("fault", SPOILERS)
def test_a_bad_backup_names_its_fault_and_restores_nothing(backup, fault):
    spoil, cause = SPOILERS[fault]
    spoil(backup)
    with pytest.raises(CommandError, match=cause):
        call_command("restore", backup)
    assert not any(everything().values())


def test_an_older_backup_is_migrated_on_the_way_in_and_left_unchanged(backup):
    with databases.opened_as(databases.SITE, backup) as older:
        MigrationExecutor(older).migrate([("characters", None)])
    as_found = backup.read_bytes()
    call_command("restore", backup)
    assert Player.objects.get().username == "Ada"
    assert backup.read_bytes() == as_found


def test_a_site_moves_to_sqlite_and_back(install, tmp_path):
    """Run on PostgreSQL, this crosses between the databases in both directions."""
    fill_site()
    before = everything()
    call_command("backup", tmp_path / "there")
    laptop = install()
    laptop.run("restore", tmp_path / "there")
    laptop.run("backup", tmp_path / "back")
    empty_the_site()
    call_command("restore", tmp_path / "back")
    assert everything() == before


@pytest.mark.parametrize("frozen", sorted(FROZEN.glob("*.sqlite3")), ids=lambda file: file.stem)
def test_every_earlier_releases_backup_still_opens(client, frozen, settings):
    settings.ACCOUNT_RATE_LIMITS = False
    call_command("restore", frozen)
    assert Player.objects.exists()
    for player in Player.objects.all():
        client.force_login(player)
        assert client.get("/").status_code == 200
    client.force_login(Player.objects.get(username="gm"))
    for character in Character.objects.all():
        for page in ("", "play/", "history/", "build/story/", "sheet.pdf", "character.json"):
            assert client.get(f"/characters/{character.pk}/{page}").status_code == 200


@pytest.mark.parametrize("frozen", sorted(FROZEN.glob("*.zip")), ids=lambda file: file.stem)
def test_every_earlier_releases_exports_still_open(frozen):
    arrival = reading.campaign(frozen.read_bytes())
    campaign = importing.campaign(arrival, Player.objects.create_user("Ada"))
    assert campaign.characters.count() == len(arrival.characters) > 0
    assert not campaign.characters.filter(behind=True).exists()

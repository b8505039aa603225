"""The two ways to host: on a home network, and behind an HTTPS proxy."""

import re
import secrets
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from chargen_site.environment import public_url
from tests.chargen_site.installation import PASSWORD, Visitor

PUBLIC = {
    "CHARGEN_PUBLIC_URL": "https://chargen.example",
    "CHARGEN_SECRET_KEY": secrets.token_urlsafe(50),
}


def through_proxy(server, address="203.0.113.7"):
    headers = {
        "Host": "chargen.example",
        "Origin": "https://chargen.example",
        "X-Forwarded-Proto": "https",
        "X-Forwarded-For": address,
    }
    return Visitor(server, headers)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", ""),
        (" HTTPS://Chargen.Example/ ", "https://chargen.example"),
        ("https://chargen.example:443", "https://chargen.example"),
        ("http://192.168.1.20:8080", "http://192.168.1.20:8080"),
    ],
)
def test_the_public_address_is_read_as_people_type_it(monkeypatch, typed, meant):
    monkeypatch.setenv("CHARGEN_PUBLIC_URL", typed)
    assert public_url().geturl() == meant


@pytest.mark.parametrize("typed", ["chargen.example", "https://example.org/chargen", "https://"])
def test_a_public_address_that_cannot_work_is_refused(monkeypatch, typed):
    monkeypatch.setenv("CHARGEN_PUBLIC_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="CHARGEN_PUBLIC_URL"):
        public_url()


@pytest.mark.parametrize(("lan", "host"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_this_computer(db, lan, host):
    serve = "chargen_site.management.commands.serve"
    with mock.patch.multiple(
        serve, server=mock.DEFAULT, upgrade=mock.DEFAULT, connection=mock.DEFAULT
    ) as stand_ins:
        call_command("serve", *["--lan"] * lan, port=8123, workers=2)
    stand_ins["server"].run.assert_called_once_with(host, 8123, 2)


def test_on_a_home_network_phones_get_in_and_links_carry_the_address_that_they_use(install):
    with install(CHARGEN_PUBLIC_URL="http://192.168.1.20:8000").serve() as server:
        assert "http://192.168.1.20:8000/welcome/" in server.output
        laptop = Visitor(server)
        laptop.submit(server.owner_path, username="Ada", password1=PASSWORD)
        page = laptop.submit("/site/people/1/reset/").text
        [path] = set(re.findall(r"http://192\.168\.1\.20:8000(/password/[\w/-]+)", page))

        phone = Visitor(server, {"Host": "192.168.1.20:8000", "Origin": "http://192.168.1.20:8000"})
        form = phone.get(path).headers["Location"]
        phone.submit(form, new_password1="a new password", new_password2="a new password")
        assert phone.get("/account/").status == 200
        assert phone.get("/account/", Host="elsewhere.example").status == 400


def test_a_public_site_passes_the_deployment_checks(install):
    output = install(**PUBLIC).run("check", "--deploy", "--fail-level", "WARNING")
    assert "no issues" in output


def test_two_app_servers_share_only_the_database(install, new_database, tmp_path):
    database = new_database()
    if not database:
        database = f"sqlite:///{tmp_path / 'shared.sqlite3'}"
        install(DATABASE_URL=database).run("migrate")
    first, second = (install(DATABASE_URL=database, **PUBLIC) for _ in range(2))
    with first.start() as one, second.start() as two:
        assert one.ready().owner_path == two.ready().owner_path

        ada = through_proxy(one)
        response = ada.submit(one.owner_path, username="Ada", password1=PASSWORD)
        assert "max-age=31536000" in response.headers["Strict-Transport-Security"]
        assert ada.cookies["sessionid"]["secure"]
        ada.server = two
        assert ada.get("/site/").status == 200

        for server in [one, two] * 5:
            through_proxy(server).submit("/sign-in/", login="Nobody", password="a guess")
        refused = through_proxy(one).submit("/sign-in/", login="Nobody", password="a guess")
        assert "Too many wrong passwords" in refused.text

        plain = Visitor(two).get("/sign-in/")
        assert plain.headers["Location"] == "https://chargen.example/sign-in/"

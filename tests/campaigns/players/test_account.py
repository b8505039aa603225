import re
from datetime import datetime, timedelta
from unittest import mock

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.core.management import CommandError, call_command
from django.test import Client

from campaigns.players.links import reset_path
from campaigns.players.models import Site
from tests.campaigns.players.conftest import PASSWORD, signed_in_as

pytestmark = pytest.mark.django_db
NEW = {"new_password1": "a brand new phrase", "new_password2": "a brand new phrase"}


def follow_reset_link(text):
    """Set a new password through the link in `text`, and return who that signed in."""
    client = Client()
    response = client.get(re.search(r"/password/\w+/[\w-]+/", text)[0])
    if response.status_code == 302:
        client.post(response.url, NEW)
    return signed_in_as(client)


def test_a_player_sets_their_address_and_turns_mail_off(client, lucja):
    client.force_login(lucja)
    assert client.post("/account/", {"email": " new@example.org "}).status_code == 302
    lucja.refresh_from_db()
    assert (lucja.email, lucja.wants_mail) == ("new@example.org", False)


def test_a_bad_address_is_refused(client, lucja):
    client.force_login(lucja)
    assert "valid email address" in client.post("/account/", {"email": "nope"}).text
    lucja.refresh_from_db()
    assert lucja.email == "lucja@example.org"


def test_changing_a_password_needs_the_old_one_and_signs_out_other_devices(client, lucja):
    phone = Client()
    phone.force_login(lucja)
    client.force_login(lucja)
    assert client.post("/account/password/", {"old_password": "a guess", **NEW}).status_code == 200
    assert phone.get("/account/").status_code == 200
    assert client.post("/account/password/", {"old_password": PASSWORD, **NEW}).status_code == 302
    assert client.get("/account/").status_code == 200
    assert phone.get("/account/").status_code == 302


def test_the_owner_opens_and_closes_sign_up(client, site_owner):
    client.force_login(site_owner)
    client.post("/site/", {"signup": "open"})
    assert Site.current().open_signup
    client.post("/site/", {"signup": "closed"})
    assert not Site.current().open_signup


def test_only_the_owner_reaches_the_site_page(client, site_owner, lucja):
    client.force_login(lucja)
    assert client.get("/site/").status_code == 404
    assert client.post("/site/", {"signup": "open"}).status_code == 404
    assert client.post(f"/site/people/{site_owner.pk}/reset/").status_code == 404
    assert not Site.current().open_signup


def test_the_owner_hands_out_a_reset_link_that_works_once(client, site_owner, lucja):
    client.force_login(site_owner)
    assert f"/site/people/{lucja.pk}/reset/" in client.get("/site/").text
    page = client.post(f"/site/people/{lucja.pk}/reset/").text
    assert follow_reset_link(page) == lucja
    lucja.refresh_from_db()
    assert lucja.check_password(NEW["new_password1"])
    assert follow_reset_link(page) is None


def test_a_reset_link_expires_after_three_days(client, lucja):
    link = reset_path(lucja)
    later = datetime.now() + timedelta(days=3, minutes=1)
    with mock.patch.object(default_token_generator, "_now", return_value=later):
        assert "no longer works" in client.get(link).text


def test_a_locked_out_owner_gets_back_in_from_the_command_line(site_owner, lucja, capsys):
    call_command("resetlink")
    assert follow_reset_link(capsys.readouterr().out) == site_owner
    call_command("resetlink", "łucja o'neil")
    assert follow_reset_link(capsys.readouterr().out) == lucja
    with pytest.raises(CommandError, match="Nobody here is called Bo"):
        call_command("resetlink", "Bo")


def test_without_mail_a_forgotten_password_means_asking_the_owner(
    client, lucja, settings, mailoutbox
):
    settings.MAIL_CONFIGURED = False
    assert "owner" in client.post("/password/", {"email": lucja.email}).text
    assert not mailoutbox


def test_with_mail_a_player_resets_their_own_password(client, lucja, settings, mailoutbox):
    settings.MAIL_CONFIGURED, settings.PUBLIC_URL = True, "https://chargen.example"
    for address in ["LUCJA@example.org", "stranger@example.org"]:
        assert client.post("/password/", {"email": address}).url == "/sign-in/"
    [mail] = mailoutbox
    assert mail.to == ["lucja@example.org"]
    assert "Łucja O'Neil" in mail.body
    assert "https://chargen.example/password/" in mail.body
    assert follow_reset_link(mail.body) == lucja

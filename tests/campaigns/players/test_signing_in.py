import pytest
from django.test import Client

from tests.campaigns.players.conftest import PASSWORD, signed_in_as

pytestmark = pytest.mark.django_db


def sign_in(client, name, password=PASSWORD, **fields):
    return client.post("/sign-in/", {"login": name, "password": password, **fields})


@pytest.mark.parametrize("typed", ["Łucja O'Neil", "łucja o'neil", " ŁUCJA  O’NEIL\u00a0"])
def test_a_name_signs_in_however_it_is_typed(client, lucja, typed):
    assert sign_in(client, typed).url == "/"
    assert signed_in_as(client) == lucja


@pytest.mark.parametrize("name", ["Łucja O'Neil", "Nobody", "lucja@example.org"])
def test_a_wrong_password_reads_the_same_whether_or_not_the_name_exists(client, lucja, name):
    assert "name and password don&#39;t match" in sign_in(client, name, "a guess").text
    assert signed_in_as(client) is None


@pytest.mark.parametrize(("asked", "given"), [("/account/", "/account/"), ("//evil.example", "/")])
def test_signing_in_goes_on_to_a_page_of_this_site_only(client, lucja, asked, given):
    assert f'name="next" value="{asked}"' in client.get("/sign-in/", {"next": asked}).text
    assert sign_in(client, lucja.username, next=asked).url == given


def test_signing_out_takes_a_post_and_ends_the_session_for_good(client, lucja):
    client.force_login(lucja)
    copy = Client()
    copy.cookies.load(client.cookies.output(header=""))
    assert client.get("/sign-out/").status_code == 200
    assert copy.get("/account/").status_code == 200
    assert client.post("/sign-out/").url == "/sign-in/"
    assert copy.get("/account/").status_code == 302


def test_a_signed_out_visitor_is_sent_to_sign_in(client):
    assert client.get("/account/").url == "/sign-in/?next=/account/"


def test_a_signed_out_htmx_request_gets_401_even_with_no_csrf_token():
    response = Client(enforce_csrf_checks=True).post("/account/", headers={"HX-Request": "true"})
    assert response.status_code == 401


def test_ten_wrong_passwords_pause_that_name_in_every_spelling_and_no_other(lucja, site_owner):
    for spaces in range(1, 11):
        sign_in(Client(), f"Łucja{' ' * spaces}O'Neil", "a guess")
    assert "Too many wrong passwords" in sign_in(Client(), lucja.username).text
    assert sign_in(Client(), "Ada").status_code == 302

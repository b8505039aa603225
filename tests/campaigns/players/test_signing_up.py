import pytest
from django.test import Client

from campaigns.players.models import Player, Site
from campaigns.players.owner import owner_path
from tests.campaigns.players.conftest import PASSWORD, signed_in_as

pytestmark = pytest.mark.django_db


@pytest.fixture
def open_site():
    Site.objects.create(pk=1, open_signup=True)


def sign_up(client, name, password=PASSWORD, url="/sign-up/"):
    return client.post(url, {"username": name, "password1": password})


def test_sign_up_is_closed_by_default(client):
    assert "/sign-up/" not in client.get("/sign-in/").text
    assert "by invitation" in sign_up(client, "Bo").text
    assert not Player.objects.exists()


def test_an_open_site_takes_a_name_and_a_password_and_signs_in(client, open_site):
    assert "/sign-up/" in client.get("/sign-in/").text
    assert sign_up(client, "  Mary   Jane ").url == "/"
    player = signed_in_as(client)
    assert (str(player), player.is_superuser) == ("Mary Jane", False)


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        ("łucja o’neil", PASSWORD, "already has that name"),
        ("B\u200bo", PASSWORD, "invisible character"),
        ("B" * 81, PASSWORD, "at most 80 characters"),
        ("ﬃ" * 40, PASSWORD, "at most 80 characters"),
        ("   ", PASSWORD, "required"),
        ("Bo", "short", "too short"),
        ("Bo", "password123", "too common"),
    ],
)
def test_a_refused_sign_up_names_the_cause(client, open_site, lucja, name, password, cause):
    assert cause in sign_up(client, name, password).text
    assert Player.objects.count() == 1


@pytest.mark.parametrize("name", ["Жанна", "山田", "प्रिया", "Zoë d'Arc-2"])
def test_names_in_any_script_are_welcome(client, open_site, name):
    sign_up(client, name)
    assert str(signed_in_as(client)) == name


def test_a_club_behind_one_address_can_all_sign_up_and_in_at_once(open_site):
    for number in range(50):
        assert sign_up(Client(), f"Player {number}").status_code == 302
        right = {"login": f"Player {number}", "password": PASSWORD}
        Client().post("/sign-in/", {**right, "password": "a slip"})
        assert Client().post("/sign-in/", right).status_code == 302


def test_a_flood_of_sign_ups_is_asked_to_wait(client, open_site):
    statuses = [sign_up(client, "").status_code for _ in range(61)]
    assert statuses == [200] * 60 + [429]


def test_the_owner_link_makes_one_owner(client):
    link = owner_path()
    assert owner_path() == link
    assert sign_up(client, "Ada", url=link).url == "/"
    assert signed_in_as(client).is_superuser
    assert owner_path() is None
    assert sign_up(Client(), "Eve", url=link).status_code == 404
    assert Player.objects.count() == 1


def test_a_slip_in_the_form_does_not_use_up_the_owner_link(client):
    link = owner_path()
    assert "too short" in sign_up(client, "Ada", "short", url=link).text
    assert sign_up(client, "Ada", url=link).status_code == 302


def test_a_guessed_owner_link_makes_nobody(client):
    owner_path()
    assert sign_up(client, "Eve", url="/welcome/a-guess/").status_code == 404
    assert not Player.objects.exists()


def test_a_used_owner_link_stays_dead_when_the_owner_leaves(client):
    link = owner_path()
    sign_up(client, "Ada", url=link)
    Player.objects.all().delete()
    assert Client().get(link).status_code == 404
    assert owner_path() not in (None, link)

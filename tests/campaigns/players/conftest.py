import pytest

from campaigns.players.models import Player

PASSWORD = "correct horse battery"


@pytest.fixture
def lucja(db):
    return Player.objects.create_user("Łucja O'Neil", "lucja@example.org", PASSWORD)


@pytest.fixture
def site_owner(db):
    return Player.objects.create_superuser("Ada", password=PASSWORD)


def signed_in_as(client):
    return Player.objects.filter(pk=client.session.get("_auth_user_id")).first()

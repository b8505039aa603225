import time
from unittest import mock

import pytest
from django.http import HttpResponse

from campaigns.players.limits import rate_limited

pytestmark = pytest.mark.django_db


def status(action, request, user=None):
    request.user = user
    return rate_limited(action)(lambda request: HttpResponse())(request).status_code


@pytest.mark.parametrize(("action", "method"), [("print", "get"), ("import", "post")])
def test_each_person_has_their_own_thirty_a_minute(rf, lucja, site_owner, action, method):
    request = getattr(rf, method)("/")
    assert [status(action, request, lucja) for _ in range(31)] == [200] * 30 + [429]
    assert status(action, request, site_owner) == 200
    with mock.patch("time.time", return_value=time.time() + 61):
        assert status(action, request, lucja) == 200


def test_invitations_are_limited_by_the_address_that_the_proxy_saw(rf, settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1

    def visit(forwarded_for):
        return status("invitation", rf.get("/", headers={"X-Forwarded-For": forwarded_for}))

    statuses = [visit(f"198.51.100.{claimed}, 203.0.113.7") for claimed in range(121)]
    assert statuses == [200] * 120 + [429]
    assert visit("203.0.113.8") == 200

"""Error pages, limits, headers, logs and the health check."""

import logging
from unittest import mock

import pytest
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.db import OperationalError, connection
from django.test import Client
from django.urls import path

from chargen_site import urls
from chargen_site.logs import WithoutTokens
from chargen_site.urls import handler400, handler403, handler404, handler500  # noqa: F401

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


def raising(error):
    def view(request):
        raise error

    return login_not_required(view)


urlpatterns = [
    *urls.urlpatterns,
    path("broken/", raising(RuntimeError("an inner detail"))),
    path("forbidden/", raising(PermissionDenied("Only a <b>GM</b> can do that."))),
]
ERRORS = [
    ("/nowhere/", 404, "nothing here"),
    ("/forbidden/", 403, "Only a &lt;b&gt;GM&lt;/b&gt; can do that."),
    ("/broken/", 500, "Something went wrong"),
]


@pytest.fixture
def client():
    return Client(raise_request_exception=False)


@pytest.mark.parametrize(("url", "status", "words"), ERRORS)
def test_an_error_page_explains_itself_without_the_database(
    client, django_assert_num_queries, url, status, words
):
    with django_assert_num_queries(0):
        response = client.get(url)
    assert response.status_code == status
    assert words in response.text
    assert "<html" in response.text
    assert "an inner detail" not in response.text


@pytest.mark.parametrize(("url", "status", "words"), ERRORS)
def test_htmx_gets_the_message_without_the_page(client, url, status, words):
    response = client.get(url, headers={"HX-Request": "true"})
    assert response.status_code == status
    assert words in response.text
    assert "<html" not in response.text


def test_a_form_without_its_csrf_token_is_told_to_reload():
    response = Client(enforce_csrf_checks=True).post("/sign-in/", {"login": "Ada"})
    assert response.status_code == 403
    assert "reload the page" in response.text


def test_an_unknown_host_name_is_told_which_setting_is_missing(client):
    response = client.get("/sign-in/", headers={"Host": "elsewhere.example"})
    assert response.status_code == 400
    assert "CHARGEN_PUBLIC_URL" in response.text


def test_an_outsize_request_is_refused_unread(client, settings):
    response = client.post("/sign-in/", CONTENT_LENGTH=str(settings.MAX_REQUEST_BYTES + 1))
    assert response.status_code == 413
    assert f"The limit is {settings.MAX_REQUEST_BYTES // 2**20} MB" in response.text


def test_a_form_with_too_much_text_is_told_the_limit(client):
    response = client.post("/sign-in/", {"login": "x" * 5 * 2**20})
    assert response.status_code == 413
    assert "The limit is 4 MB" in response.text


def test_a_form_with_too_many_fields_is_told_the_limit(client):
    response = client.post("/sign-in/", {"login": ["x"] * 10_001})
    assert response.status_code == 400
    assert "up to 10,000 fields" in response.text


@pytest.mark.parametrize("url", ["/sign-in/", "/nowhere/"])
def test_pages_allow_no_inline_script_eval_or_framing(client, url):
    policy = client.get(url).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_the_health_check_answers_under_any_host_name(client):
    response = client.get("/healthz", headers={"Host": "app-2.internal"})
    assert (response.status_code, response.text) == (200, "ok\n")


def test_the_health_check_fails_with_the_database(client):
    with connection.execute_wrapper(mock.Mock(side_effect=OperationalError("gone"))):
        assert client.get("/healthz").status_code == 503


@pytest.mark.parametrize(
    ("url", "logged"),
    [
        ("/welcome/q-3Zk_0aXbT9mW2cLr5uYh7d/", "/welcome/.../"),
        ("/password/MQ/cz1x2y-0123456789abcdef/", "/password/MQ/.../"),
        ("/sign-in/?next=%2Fjoin%2Fq-3Zk_0aXbT9mW2cLr5u", "/sign-in/?next=%2Fjoin%2F..."),
        ("/characters/12/sheet/", "/characters/12/sheet/"),
    ],
)
def test_logged_paths_lose_their_tokens_and_nothing_else(url, logged):
    record = logging.makeLogRecord({"msg": "Not Found: %s", "args": (url,)})
    assert WithoutTokens().filter(record)
    assert record.getMessage() == f"Not Found: {logged}"

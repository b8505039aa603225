import os

import pytest

from tests.browser.driving import PHONE, NoBrowser, Tab, chromium
from tests.conftest import address


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium() as launched:
            yield launched
    except NoBrowser as cause:
        if os.environ.get("CHARGEN_REQUIRE_BROWSER"):
            raise
        pytest.skip(f"Browser tests are skipped: {cause}")


@pytest.fixture(scope="session")
def live_server(django_db_setup, live_server):
    """Started before the database is a file, it would share one connection between its threads."""
    return live_server


@pytest.fixture
def open_tab(browser, live_server, transactional_db):
    """Opens a page, as a Person or signed out. A script error or a policy breach fails the test."""
    tabs = []

    def open_tab(person, *where, viewport=PHONE, kind=Tab, **options):
        session = person and person.client.cookies["sessionid"].value
        tabs.append(tab := kind(browser, live_server.url, viewport, session, **options))
        if where:
            tab.goto(address(*where))
        return tab

    yield open_tab
    for tab in tabs:
        tab.context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []

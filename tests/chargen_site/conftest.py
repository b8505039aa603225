import itertools
import os
import secrets
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.chargen_site.installation import Installation


@pytest.fixture
def new_database():
    """Makes empty databases on the PostgreSQL server under test. On SQLite it gives ""."""
    server = os.environ.get("DATABASE_URL", "")
    if not server.startswith("postgres"):
        yield lambda: ""
        return
    names = []
    with psycopg.connect(server, autocommit=True) as admin:

        def create():
            names.append(f"test_chargen_{secrets.token_hex(6)}")
            admin.execute(f"CREATE DATABASE {names[-1]}")
            return urlsplit(server)._replace(path=f"/{names[-1]}").geturl()

        yield create
        for name in names:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def install(tmp_path):
    """Makes installations that have never been started, on SQLite unless told otherwise."""
    numbers = itertools.count()
    return lambda **variables: Installation(tmp_path / f"data-{next(numbers)}", **variables)

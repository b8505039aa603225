"""The real settings, made quick and kept away from the data directory."""

import os
import tempfile
from pathlib import Path

from chargen_site.settings import *  # noqa: F403
from chargen_site.settings import ALLOWED_HOSTS, DATABASES

SECRET_KEY = "for tests only"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
ALLOWED_HOSTS = [*ALLOWED_HOSTS, "testserver"]
# Look static files up on demand, instead of indexing them for every test client.
WHITENOISE_AUTOREFRESH = True

# The live server starts a thread for each request, and would leak a connection with each.
DATABASES["default"]["CONN_MAX_AGE"] = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that each thread has its own connection and locks work as they do in use.
    DATABASES["default"]["NAME"] = ":memory:"
    DATABASES["default"]["TEST"] = {
        "NAME": str(Path(tempfile.gettempdir()) / f"chargen-test-{os.getpid()}.sqlite3")
    }
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

"""The directory that holds the SQLite database, the secret key and the collected static files."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def path() -> Path:
    chosen = os.environ.get("CHARGEN_DATA_DIR") or user_data_path("chargen", appauthor=False)
    return Path(chosen).expanduser().resolve()


def create() -> None:
    """Make the directory and, once, the secret key. Both are private to this user."""
    try:
        path().mkdir(mode=0o700, parents=True, exist_ok=True)
        if not secret_key():
            write_secret_key()
    except OSError as error:
        raise ImproperlyConfigured(f"CHARGEN_DATA_DIR can't be used: {error}") from error


def write_secret_key() -> None:
    # Written aside and then moved, so that a crash can't leave half a key.
    with tempfile.NamedTemporaryFile("w", dir=path(), delete=False) as draft:
        draft.write(secrets.token_urlsafe(50))
    Path(draft.name).replace(path() / "secret_key")


def secret_key() -> str:
    """The site's key, or nothing before the first start."""
    with suppress(FileNotFoundError):
        return os.environ.get("CHARGEN_SECRET_KEY") or (path() / "secret_key").read_text().strip()
    return ""

"""Reads the settings that people type, and names the variable when one can't work."""

import os
from typing import Any, NoReturn
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo

from django.core.exceptions import ImproperlyConfigured
from environ import Env

DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def text(variable: str, default: str = "") -> str:
    """A blank variable is an unset one, as in a compose file that passes everything on."""
    return os.environ.get(variable, "").strip() or default


def refuse(variable: str, example: str) -> NoReturn:
    # The value itself may hold a password.
    raise ImproperlyConfigured(f"{variable} should look like {example}")


def public_url() -> SplitResult:
    """The site's address as a browser spells it in an Origin header. It may be empty."""
    url = urlsplit(text("CHARGEN_PUBLIC_URL").rstrip("/").lower())
    is_origin = url.scheme in DEFAULT_PORTS and url.geturl() == f"{url.scheme}://{url.netloc}"
    if url.geturl() and not (is_origin and url.hostname):
        refuse("CHARGEN_PUBLIC_URL", "https://chargen.example.org, with no path")
    return url._replace(netloc=url.netloc.removesuffix(DEFAULT_PORTS.get(url.scheme, "")))


def database() -> dict[str, Any] | None:
    if not (url := text("DATABASE_URL")):
        return None
    if not url.startswith(("postgres://", "postgresql://", "sqlite://")):
        refuse("DATABASE_URL", "postgres://user:password@host/database")
    return dict(Env.db_url_config(url))


def mail() -> dict[str, Any]:
    """Django's EMAIL_ settings. With no server named, mail goes nowhere."""
    url = text("EMAIL_URL", "dummymail://")
    if urlsplit(url).scheme not in Env.EMAIL_SCHEMES:
        refuse("EMAIL_URL", "smtp+tls://user:password@host:587")
    return dict(Env.email_url_config(url))


def time_zone() -> str:
    try:
        return ZoneInfo(text("CHARGEN_TIME_ZONE", "UTC")).key
    except (KeyError, ValueError, OSError):
        refuse("CHARGEN_TIME_ZONE", "Europe/London")

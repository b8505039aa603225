"""The template environment."""

import re
from datetime import datetime
from functools import cache, lru_cache
from typing import Any, cast

from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.template import engines
from django.template.backends.jinja2 import Jinja2
from django.template.backends.utils import csrf_input
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.dates import MONTHS_3
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from campaigns import looks
from systems.fonts import SITE_LOOK
from systems.forms import new_id
from systems.numbers import show, signed
from systems.play import reading
from systems.sheet import Row, Section, Sheet, Stat, Track
from systems.sums import running_totals


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    env = Environment(**options)
    env.globals.update(
        url=url,
        static=cache(static),
        get_messages=get_messages,
        looks=looks,
        site_look=SITE_LOOK,
        dom_id=dom_id,
        macros=macros,
        csrf=csrf,
        draw_rows=draw_rows,
        new_id=new_id,
        reading=reading,
    )
    env.filters.update(show=show, signed=signed, when=when, plural=plural)
    env.filters.update(running_totals=running_totals)
    return env


@cache
def macros(template: str) -> Any:
    """A template's macros, as functions that return markup."""
    return cast("Jinja2", engines["jinja2"]).env.get_template(template).module


@lru_cache(maxsize=2048)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


@lru_cache(maxsize=2048)
def dom_id(*parts: str) -> str:
    """An id that is safe in a selector, whatever text a game or a player put in the parts."""
    return "-".join(re.sub(r"[^a-zA-Z0-9_]", lambda m: f"-{ord(m[0]):x}", part) for part in parts)


def draw_rows(section: Section, sheet: Sheet, prefix: str) -> Markup:
    return Markup("".join([draw_row(row, section.key, sheet, prefix) for row in section.rows]))


def draw_row(row: Row, section: str, sheet: Sheet, prefix: str = "") -> str:
    """A veteran has hundreds of rows that seldom change, so each is drawn once."""
    return _row(prefix, section, row, sheet.tracks.get(row.track), *map(sheet.stats.get, row.stats))


@lru_cache(maxsize=2048)
def _row(prefix: str, section: str, row: Row, track: Track | None, *stats: Stat | None) -> str:
    known = {stat.key: stat for stat in stats if stat}
    sheet = Sheet("", "", "", stats=known, tracks={track.key: track} if track else {})
    row_id = dom_id(f"{prefix}row", section, row.key)
    return str(macros("sheets/parts.html").row(row, sheet, row_id))


def csrf(request: HttpRequest) -> str:
    """One masked token for all the forms on a page. Making each is slow."""
    if "CSRF_INPUT" not in request.META:
        request.META["CSRF_INPUT"] = csrf_input(request)
    return cast("str", request.META["CSRF_INPUT"])


def when(moment: datetime) -> str:
    local = timezone.localtime(moment)
    return f"{local.day} {MONTHS_3[local.month].title()} {local:%Y, %H:%M}"


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count} {noun if count == 1 else nouns or noun + 's'}"

"""The template environment."""

from datetime import datetime
from functools import cache, lru_cache
from typing import Any, cast

from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.template.backends.utils import csrf_input
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.dates import MONTHS_3
from jinja2 import Environment, StrictUndefined

from campaigns import looks
from campaigns.drawing import dom_id, macros
from campaigns.sheet_rows import draw_rows
from systems.fonts import SITE_LOOK
from systems.forms import new_id
from systems.numbers import show, signed
from systems.play import reading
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


@lru_cache(maxsize=2048)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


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

"""Drawing part of a page from Python."""

import re
from functools import cache, lru_cache
from typing import Any, cast

from django.template import engines
from django.template.backends.jinja2 import Jinja2

UNSAFE = re.compile("[^a-zA-Z0-9_]")


@cache
def macros(template: str) -> Any:
    """A template's macros, as functions that return markup."""
    return cast("Jinja2", engines["jinja2"]).env.get_template(template).module


@lru_cache(maxsize=2048)
def dom_id(*parts: str) -> str:
    """An id that is safe in a selector, whatever text a game or a player put in the parts."""
    return "-".join([UNSAFE.sub(lambda m: f"-{ord(m[0]):x}", part) for part in parts])

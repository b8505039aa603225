"""The stylesheet that gives each game its colours, heading font and ornament."""

import hashlib
from functools import cache

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control

from systems.fonts import SITE_LOOK
from systems.game import Look
from systems.registry import games

YEAR = 365 * 24 * 60 * 60


@login_not_required
@cache_control(public=True, max_age=YEAR, immutable=True)
def stylesheet(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_css(), content_type="text/css; charset=utf-8")


@cache
def stylesheet_url() -> str:
    return f"{reverse('looks')}?v={hashlib.sha256(_css().encode()).hexdigest()[:12]}"


@cache
def font_url(look: Look) -> str:
    return static(f"fonts/{(look.font or SITE_LOOK.font).name}")  # type: ignore[union-attr]


@cache
def _css() -> str:
    rules = [_font("body", SITE_LOOK)]
    for key, game in games().items():
        look = game.look
        ornament = f'--ornament: url("{static(look.ornament)}");' if look.ornament else ""
        accent = f"--accent: light-dark({look.accent}, {look.accent_dark});"
        rules.append(f".game-{key} {{ {accent} {ornament} }}")
        # Only on the game's own pages, so that no page loads more than one font.
        rules.append(_font(f"body.game-{key}", look) if look.font else "")
    return "\n".join(rules)


def _font(selector: str, look: Look) -> str:
    family = f'"{look.font_family}"'
    # "optional" never swaps a font in late, which would shift the page.
    face = f'font-family: {family}; src: url("{font_url(look)}"); font-display: optional;'
    return f"@font-face {{ {face} }} {selector} {{ --display: {family}, Georgia, serif; }}"

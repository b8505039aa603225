"""Rate limits for our own views. ACCOUNT_RATE_LIMITS states them, beside those on signing in."""

from collections.abc import Callable
from typing import Literal, TypeVar, cast

from allauth.decorators import rate_limit
from django.http import HttpResponseBase

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def rate_limited(action: Literal["invitation", "print", "import"]) -> Callable[[View], View]:
    """Count every request to the view, GETs too, and answer 429.html past the limit."""
    return cast("Callable[[View], View]", rate_limit(action=action, limit_get=True))

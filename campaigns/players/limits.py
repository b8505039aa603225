"""Rate limits for our own views. ACCOUNT_RATE_LIMITS states them, beside those on signing in."""

from collections.abc import Callable
from typing import Literal, TypeVar, cast

from allauth.decorators import rate_limit
from django.http import HttpResponseBase

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def rate_limited(
    action: Literal[
        "invitation", "print", "import", "export", "change_password", "forgot_password"
    ],
) -> Callable[[View], View]:
    """Answer 429 past the limit. A link is used by a GET; the rest are forms."""
    limit = rate_limit(action=action, limit_get=action in {"invitation", "print", "export"})
    return cast("Callable[[View], View]", limit)

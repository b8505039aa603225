from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest

from campaigns.players.models import Player, Site, tidy_name


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    """Our rules and our words for allauth's sign-in and sign-up."""

    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_taken": "Somebody here already has that name. Try another.",
        "username_password_mismatch": "That name and password don't match. Check both.",
        "too_many_login_attempts": "Too many wrong passwords. Try again in five minutes.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return may_sign_up(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = tidy_name(username)
        Player._meta.get_field("username").run_validators(name)
        if Player.objects.named(name).exists():
            raise self.validation_error("username_taken")
        return name

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """The page that follows already shows that you are signed in, or out."""


def may_sign_up(request: HttpRequest) -> bool:
    return Site.current().open_signup

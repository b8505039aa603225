import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models


def tidy_name(name: str) -> str:
    """A name as it is shown: single spaces, and one spelling of each letter."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").split())


def name_key(name: str) -> str:
    """What two names must share to be the same. SQLite can't fold the case of Ł or Ж itself."""
    return tidy_name(name).casefold()


def validate_name(name: str) -> None:
    if not name.isprintable():
        raise ValidationError("That name has an invisible character in it. Type it afresh.")


class PlayerManager(UserManager["Player"]):
    def named(self, name: str) -> models.QuerySet["Player"]:
        return self.filter(username_key=name_key(name))

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.named(username or "").get()


class Player(AbstractUser):
    """Anyone with an account. Being a GM is a seat in a campaign, not a kind of account.

    The site's owner is the superuser.
    """

    class Paper(models.TextChoices):
        A4 = "a4", "A4"
        LETTER = "letter", "Letter"

    username = models.CharField("user name", max_length=80, unique=True, validators=[validate_name])
    username_key = models.TextField(unique=True, editable=False)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    wants_mail = models.BooleanField(default=True)
    paper = models.CharField(max_length=6, choices=Paper, default=Paper.A4)

    objects: ClassVar[PlayerManager] = PlayerManager()

    REQUIRED_FIELDS = []

    def __str__(self) -> str:
        return self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = name_key(self.username)
        super().save(*args, **kwargs)


class Site(models.Model):
    """The one row of choices that hold for the whole site."""

    open_signup = models.BooleanField(default=False)
    # The secret in the link that creates the owner. Using the link blanks it.
    owner_token = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return "This site"

    @classmethod
    def current(cls) -> "Site":
        return cls.objects.get_or_create(pk=1)[0]

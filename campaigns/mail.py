"""Mail about submissions and verdicts, where the site has a mail server."""

from collections.abc import Iterable

from django.conf import settings
from django.core.mail import send_mass_mail
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from campaigns.characters.models import Character
from campaigns.models import Role
from campaigns.players.links import absolute_url
from campaigns.players.models import Player


def tell_gms(request: HttpRequest, character: Character, note: str) -> None:
    gms = Player.objects.filter(seats__campaign=character.campaign, seats__role=Role.GM)
    _tell(
        request,
        gms,
        f"{character} is waiting for review",
        note,
        reverse("review", args=[character.pk]),
    )


def tell_owner(request: HttpRequest, character: Character, note: str) -> None:
    subject = f"{character}: {character.get_state_display().lower()}"
    owners = Player.objects.filter(pk=character.owner_id or 0)
    _tell(request, owners, subject, note, reverse("sheet", args=[character.pk]))


def _tell(
    request: HttpRequest, people: Iterable[Player], subject: str, note: str, path: str
) -> None:
    if not settings.MAIL_CONFIGURED:
        return
    opt_out = f"To stop these mails: {absolute_url(request, reverse('account'))}"
    body = "\n\n".join(filter(None, [f"{subject}.", note, absolute_url(request, path), opt_out]))
    mails = [
        (subject, body, None, [person.email])
        for person in people
        if person.email and person.wants_mail and person != request.user
    ]
    # A mail server that is down is logged, and undoes nothing.
    transaction.on_commit(lambda: send_mass_mail(mails), robust=True)

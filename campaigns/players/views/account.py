"""A person's own account."""

from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from campaigns.players.forms import ChangePasswordForm, MailForm
from campaigns.players.limits import rate_limited
from campaigns.players.models import Player


def account(request: HttpRequest) -> HttpResponse:
    form = MailForm(request.POST or None, instance=cast("Player", request.user))
    if form.is_valid():
        form.save(commit=False).save(update_fields=list(form.fields))
        messages.success(request, "Your mail settings are saved.")
        return redirect("account")
    context = {"form": form, "mail_configured": settings.MAIL_CONFIGURED}
    return render(request, "players/account.html", context)


@sensitive_post_parameters()
@rate_limited("change_password")
def change_password(request: HttpRequest) -> HttpResponse:
    form = ChangePasswordForm(cast("Player", request.user), request.POST or None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed, and other devices are signed out.")
        return redirect("account")
    return render(request, "players/change_password.html", {"form": form})

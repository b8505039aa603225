"""The ways in, beyond allauth's own sign-up."""

from functools import partial
from typing import Any

from allauth.account.views import LoginView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordResetForm
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from campaigns.players import owner
from campaigns.players.adapter import may_sign_up
from campaigns.players.forms import NewPasswordForm, SignUpForm
from campaigns.players.limits import rate_limited
from campaigns.players.links import reset_link
from campaigns.players.models import Player


class SignIn(LoginView):  # type: ignore[misc]
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {
            **super().get_context_data(**kwargs),
            "may_sign_up": may_sign_up(self.request),
            "is_new_site": not Player.objects.exists(),
        }


@login_not_required
@never_cache
@sensitive_post_parameters()
def claim_site(request: HttpRequest, token: str) -> HttpResponse:
    if not owner.is_owner_token(token):
        return render(request, "players/claim_site.html", {"form": None}, status=404)
    form = SignUpForm(request.POST or None)
    with transaction.atomic():
        if form.is_valid() and owner.spend_owner_token(token):
            name, password = form.cleaned_data["username"], form.cleaned_data["password1"]
            login(request, Player.objects.create_superuser(name, password=password))
            return redirect("home")
    return render(request, "players/claim_site.html", {"form": form})


@login_not_required
@rate_limited("forgot_password")
def forgot_password(request: HttpRequest) -> HttpResponse:
    form = PasswordResetForm(request.POST or None) if settings.MAIL_CONFIGURED else None
    if form and form.is_valid():
        form.save(
            request=request,
            subject_template_name="players/reset_subject.txt",
            email_template_name="players/reset_mail.txt",
            extra_email_context={"link_for": partial(reset_link, request)},  # type: ignore[dict-item]
        )
        messages.success(request, "If an account has that address, a link is on its way to it.")
        return redirect("account_login")
    return render(request, "players/forgot_password.html", {"form": form})


class ResetPassword(auth.PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "players/reset_password.html"
    post_reset_login = True
    success_url = reverse_lazy("home")

"""Taking one's things and leaving."""

from django.contrib.auth import logout
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from campaigns import seating
from campaigns.access import signed_in
from campaigns.files import exporting
from campaigns.players.limits import rate_limited
from campaigns.replies import attempt, download


@require_safe
@rate_limited("export")
def export_account(request: HttpRequest) -> HttpResponseBase:
    player = signed_in(request)
    return download(exporting.of_account(player), player.username, "zip")


@require_POST
@sensitive_post_parameters()
@rate_limited("change_password")
def delete_account(request: HttpRequest) -> HttpResponseBase:
    player = signed_in(request)
    # Slow, so ahead of the transaction.
    is_right = player.check_password(request.POST.get("password", ""))
    with attempt(request, "Your account is deleted."):
        if not is_right:
            raise ValidationError("That isn't your password, so nothing was deleted.")
        seating.erase(player)
        logout(request)
    return redirect("account" if request.user.is_authenticated else "account_login")

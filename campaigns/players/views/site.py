"""The owner's page."""

import logging
from typing import cast

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.players.links import reset_link
from campaigns.players.models import Player, Site

logger = logging.getLogger(__name__)


def get_site_as_owner(request: HttpRequest) -> Site:
    if not cast("Player", request.user).is_superuser:
        raise Http404
    return Site.current()


def site(request: HttpRequest) -> HttpResponse:
    site = get_site_as_owner(request)
    if request.method == "POST":
        site.open_signup = request.POST.get("signup") == "open"
        site.save(update_fields=["open_signup"])
        state = "open to anyone" if site.open_signup else "by invitation only"
        messages.success(request, f"Sign-up is now {state}.")
        return redirect("site")
    people = Player.objects.filter(is_active=True).order_by("username_key")
    return render(request, "players/site.html", {"site": site, "people": people})


@require_POST
@never_cache
def hand_out_reset_link(request: HttpRequest, player_id: int) -> HttpResponse:
    get_site_as_owner(request)
    player = get_object_or_404(Player, pk=player_id, is_active=True)
    logger.info("%s made a password-reset link for %s", request.user, player)
    context = {"player": player, "link": reset_link(request, player)}
    return render(request, "players/reset_link.html", context)

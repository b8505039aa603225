"""The GM's desk for one character: adjustments, waivers, the ledger, notes and secrets."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.characters import granting, secrets
from campaigns.characters.access import get_as_gm
from campaigns.characters.forms import AdjustmentForm, NotesForm, SecretForm, WaiverForm
from campaigns.characters.models import Dossier
from campaigns.replies import attempt, back, cleaned


@require_safe
def desk(request: HttpRequest, character_id: int) -> HttpResponse:
    """With an adjustment in the query, it also shows what that would do."""
    access = get_as_gm(request, character_id)
    character, effect = access.character, None
    if "target" in request.GET:
        try:
            effect = granting.effect(
                character, AdjustmentForm.adjustment(cleaned(AdjustmentForm(request.GET)))
            )
        except ValidationError as refusal:
            messages.error(request, " ".join(refusal.messages))
    dossier = Dossier.objects.filter(character=character, campaign=character.campaign).first()
    context = {
        "access": access,
        "sheet": character.sheet_in_play,
        "effect": effect,
        "dossier": dossier or Dossier(),
    }
    return render(request, "characters/desk.html", context)


@require_POST
def adjust(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request, "Adjusted."):
        access = get_as_gm(request, character_id, lock=True)
        adjustment = AdjustmentForm.adjustment(cleaned(AdjustmentForm(request.POST)))
        granting.adjust(access.character, adjustment, access.player)
    return redirect("desk", character_id)


@require_POST
def waive(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request, "Waived."):
        access = get_as_gm(request, character_id, lock=True)
        granting.waive(access.character, gm=access.player, **cleaned(WaiverForm(request.POST)))
    return redirect("review", character_id)


@require_POST
def lift(request: HttpRequest, character_id: int, kind: str, grant_id: str) -> HttpResponse:
    with attempt(request, "Lifted."):
        access = get_as_gm(request, character_id, lock=True)
        granting.lift(access.character, kind, grant_id, access.player)
    return redirect("desk", character_id)


@require_POST
def answer_offer(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request):
        access = get_as_gm(request, character_id, lock=True)
        granting.answer_offer(access.character, access.player, accept="accept" in request.POST)
    return redirect("review", character_id)


@require_POST
def notes(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request, "Your notes are saved."):
        access = get_as_gm(request, character_id, lock=True)
        secrets.write_notes(access.character, **cleaned(NotesForm(request.POST)))
    return back(request, access.character)


@require_POST
def secret(request: HttpRequest, character_id: int, key: str) -> HttpResponse:
    with attempt(request, "Revealed." if "reveal" in request.POST else "Saved."):
        access = get_as_gm(request, character_id, lock=True)
        secrets.rewrite(access.character, key, cleaned(SecretForm(request.POST))["text"])
        if "reveal" in request.POST:
            secrets.reveal(access.character, key, access.player)
    return redirect("desk", character_id)

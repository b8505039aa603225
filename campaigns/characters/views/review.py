"""The GM's side of approval: what changed, and the verdict."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns import mail
from campaigns.characters import approval, comments, rolling
from campaigns.characters.access import get_as_gm
from campaigns.characters.forms import NoteForm
from campaigns.characters.history import compare_revisions
from campaigns.characters.models import Character
from campaigns.forms import VersionForm
from campaigns.replies import attempt, cleaned


@require_safe
def review(request: HttpRequest, character_id: int, number: int | None = None) -> HttpResponse:
    """A submission has an address of its own, so that a newer one is never slipped under the GM."""
    access = get_as_gm(request, character_id)
    character = access.character
    if number is None and character.submitted and "X-Refresh" not in request.headers:
        return redirect("review", character_id, character.submitted.number)
    revision = (
        None
        if number is None
        else get_object_or_404(character.revisions.filter(access.past), number=number)
    )
    since_approval = request.GET.get("since") == "approval" or not character.sent_back_id
    baseline = character.approved if since_approval else character.sent_back
    sheet, comparison = compare_revisions(character, baseline, revision)
    context = {
        "access": access,
        "revision": revision,
        "baseline": baseline,
        "sheet": sheet,
        "comparison": comparison,
        "threads": comments.threads(character),
        "submission": character.events.filter(deed=approval.SUBMITTED)
        .select_related("actor")
        .order_by("pk")
        .last(),
        "dice": rolling.report(character),
        "next": _queue(character).first(),
    }
    return render(request, "characters/review.html", context)


@require_POST
def verdict(request: HttpRequest, character_id: int, number: int) -> HttpResponse:
    with attempt(request):
        access = get_as_gm(request, character_id, lock=True)
        character, note = access.character, cleaned(NoteForm(request.POST))["note"]
        approving = request.POST.get("verdict") == "approve"
        (approval.approve if approving else approval.send_back)(
            character, number, access.player, note
        )
        mail.tell_owner(request, character, note)
        messages.success(request, f"{character} is {'approved' if approving else 'sent back'}.")
        waiting = _queue(character).first()
        return (
            redirect("review", waiting.pk)
            if waiting
            else redirect("campaign", character.campaign_id)
        )
    return redirect("review", character_id)


@require_POST
def approve_draft(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request, "Approved."):
        access = get_as_gm(request, character_id, lock=True)
        if cleaned(VersionForm(request.POST))["version"] != access.character.version:
            raise ValidationError("The draft changed while you were reading. Here it is.")
        approval.approve_draft(access.character, access.player)
        mail.tell_owner(request, access.character, "")
        return redirect(access.character)
    return redirect("review", character_id)


def _queue(character: Character) -> QuerySet[Character]:
    others = Character.objects.filter(campaign=character.campaign_id).exclude(pk=character.pk)
    return others.exclude(submitted=None).only("name").order_by("submitted")

"""Who changed what, when and why."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.characters import editing
from campaigns.characters.access import Access, get_as_keeper, get_to_edit
from campaigns.characters.history import compare_revisions
from campaigns.characters.models import Revision
from campaigns.replies import attempt

PAGE = 25


@require_safe
def history(request: HttpRequest, character_id: int) -> HttpResponse:
    access = get_as_keeper(request, character_id)
    events = access.character.events.filter(access.past).order_by("-pk")
    lines = events.values("actor__username", "actor_name", "deed", "note", "at", "revision__number")
    context = {
        "access": access,
        "events": Paginator(lines, PAGE).get_page(request.GET.get("page")),
        "numbers": _numbers(access),
    }
    return render(request, "characters/history.html", context)


@require_safe
def compare(request: HttpRequest, character_id: int) -> HttpResponse:
    access = get_as_keeper(request, character_id)
    old, new = (_revision(access, request.GET.get(end, "")) for end in ("from", "to"))
    _, comparison = compare_revisions(access.character, old, new)
    context = {"access": access, "old": old, "new": new, "comparison": comparison}
    return render(request, "characters/compare.html", context | {"numbers": _numbers(access)})


@require_POST
def restore(request: HttpRequest, character_id: int, number: int) -> HttpResponse:
    with attempt(request, f"Revision {number} is now the draft. Undo brings back what was there."):
        access = get_to_edit(request, character_id, lock=True)
        editing.restore(
            access, get_object_or_404(access.character.revisions.filter(access.past), number=number)
        )
    return redirect("builder", character_id, "review")


def _numbers(access: Access) -> list[int]:
    revisions = access.character.revisions.filter(access.past)
    return list(revisions.order_by("-number").values_list("number", flat=True))


def _revision(access: Access, number: str) -> Revision | None:
    if not number:
        return None
    if not (number.isdecimal() and len(number) < 10):
        raise Http404
    return get_object_or_404(access.character.revisions.filter(access.past), number=number)

"""The roll log, overruling, and starting over."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.characters import rolling
from campaigns.characters.access import get_as_gm, get_as_keeper, get_to_edit
from campaigns.characters.forms import OverruleForm
from campaigns.replies import attempt, back, cleaned

PAGE = 10


@require_safe
def rolls(request: HttpRequest, character_id: int) -> HttpResponse:
    access = get_as_keeper(request, character_id)
    entries = access.character.rolls.select_related("actor").order_by("-pk")
    context = {
        "access": access,
        "entries": Paginator(entries, PAGE).get_page(request.GET.get("page")),
        "dice": rolling.report(access.character),
    }
    return render(request, "characters/rolls.html", context)


@require_POST
def overrule(request: HttpRequest, character_id: int, entry_id: int) -> HttpResponse:
    with attempt(request, "Overruled. The draft follows the new result."):
        access = get_as_gm(request, character_id, lock=True)
        entry = get_object_or_404(access.character.rolls, pk=entry_id)
        rolling.overrule(
            access.character, entry, gm=access.player, **cleaned(OverruleForm(request.POST))
        )
    return back(request, access.character)


@require_POST
def start_over(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request):
        rolling.start_over(get_to_edit(request, character_id, lock=True))
    return redirect("build", character_id)

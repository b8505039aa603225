"""The sheet page, and how each of its numbers was reached."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import replies
from campaigns.characters import playing, recent, secrets
from campaigns.characters.access import Access, get_known, get_to_read, get_version
from campaigns.drawing import macros
from systems.sheet import Sheet


@require_safe
def sheet(request: HttpRequest, character_id: int) -> HttpResponse:
    access = get_known(request, character_id)
    if not access.sees_sheet:
        description = access.character.sheet_in_play.description
        return render(
            request, "characters/glimpse.html", {"access": access, "description": description}
        )
    shown = sheet_for(access, request.GET.get("of", ""))
    context = {
        "access": access,
        "sheet": shown,
        "body": macros("sheets/parts.html").whole(shown),
        "is_draft": request.GET.get("of") == "draft" and access.is_keeper,
        "revealed": secrets.revealed_to(access),
    }
    return render(request, "characters/sheet.html", context)


@require_safe
def explain(request: HttpRequest, character_id: int) -> HttpResponse:
    sheet = sheet_for(get_to_read(request, character_id), request.GET.get("of", ""))
    stat, budget = (
        sheet.stats.get(request.GET.get("stat", "")),
        sheet.budgets.get(request.GET.get("budget", "")),
    )
    if not (stat or budget):
        raise Http404
    return render(request, "sheets/why.html", {"sheet": sheet, "stat": stat, "budget": budget})


@require_safe
def news(request: HttpRequest, character_id: int) -> HttpResponse:
    return replies.news(request, get_version(request, character_id))


def sheet_for(access: Access, of: str) -> Sheet:
    """The sheet in play or, for its keepers, the "draft", or the sheet as marked in "play"."""
    character = access.character
    approved = recent.approved_of(character)
    if not approved or (of == "draft" and access.is_keeper):
        return recent.draft_of(character).sheet
    sheet: Sheet = approved.sheet
    return playing.piece_of(character).sheet if of == "play" and access.is_keeper else sheet

"""The builder: its page, a spend, and the poll that keeps it current."""

from collections.abc import Iterator
from functools import partial

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe
from markupsafe import Markup

from campaigns.characters import comments, editing, recent
from campaigns.characters.access import Access, get_to_edit, get_version
from campaigns.drawing import macros
from campaigns.live import panel, readouts, reply
from campaigns.live.edit import Edit, Outcome
from campaigns.live.page import Page
from campaigns.live.swaps import Swap, morph
from systems.dice import Unrolled
from systems.game import Draft
from systems.steps import Step

REVIEW = Step("review", "Review")


@require_safe
def build(request: HttpRequest, character_id: int) -> HttpResponse:
    access = get_to_edit(request, character_id)
    page = page_of(request, access, recent.draft_of(access.character), REVIEW.key)
    first, _ = page.tabs[0]
    return redirect("builder", character_id, first.key)


@require_safe
@never_cache
@ensure_csrf_cookie
def builder(request: HttpRequest, character_id: int, step: str) -> HttpResponse:
    access = get_to_edit(request, character_id)
    page = page_of(request, access, recent.draft_of(access.character), step)
    return render(request, "builder/builder.html", {"access": access, "page": page})


@require_POST
def spend(request: HttpRequest, character_id: int, step: str) -> HttpResponse:
    posted = Edit.posted(request.POST)
    try:
        with transaction.atomic():
            access = get_to_edit(request, character_id, lock=True)
            character = access.character
            current, standing = posted.seen == str(character.version), _standing(access)
            before = recent.draft_of(character)
            shown = page_of(request, access, before, step)
            after, done = editing.edit(access, before, posted)
    except ValidationError as error:
        return reply.refusal(error)
    except Unrolled as needed:
        return reply.ask_for_dice(needed)
    page = page_of(request, access, after, step)
    if current and page.step is not REVIEW:
        html = list(what_changed(shown, page, done))
        if standing != _standing(access):
            parts = macros("builder/parts.html")
            html.append(morph(parts.standing(access, page)))
            html.append(morph(parts.shortcuts(character, page, request)))
    else:
        html = everything(request, access, page)
    if done.rolls:
        html.append(Swap(macros("dice.html").tray(done.rolls), "innerHTML", "tray"))
    return reply.swaps(html, character.version, character.undo_trail, done.notice)


@require_safe
def catch_up(request: HttpRequest, character_id: int, step: str) -> HttpResponse:
    if request.GET.get("seen") == str(get_version(request, character_id)):
        return reply.no_news()
    access = get_to_edit(request, character_id)
    character = access.character
    page = page_of(request, access, recent.draft_of(character), step)
    return reply.swaps(everything(request, access, page), character.version, character.undo_trail)


def page_of(request: HttpRequest, access: Access, draft: Draft, step: str) -> Page:
    game = draft.game
    steps = {**game.builder_steps, REVIEW.key: REVIEW}
    if step not in steps:
        raise Http404
    pins = partial(_pins, request, access)
    return Page(
        game.form,
        draft.choices,
        draft.house_rules,
        draft.sheet,
        steps,
        steps[step],
        game.action_by_key,
        pins,
    )


def what_changed(before: Page, after: Page, done: Outcome) -> Iterator[Swap]:
    yield from readouts.of_step(before, after, done)
    yield from panel.of_sheet(before.sheet, after.sheet)
    if done.typing != "name" and before.values["name"] != after.values["name"]:
        yield morph(macros("builder/parts.html").name(after))


def everything(request: HttpRequest, access: Access, page: Page) -> list[Swap]:
    return [morph(macros("builder/parts.html").builder(access, page, request))]


def _standing(access: Access) -> object:
    """What the frame around the step depends on, and an edit can change."""
    return access.character.edited, access.character.rolled


def _pins(request: HttpRequest, access: Access) -> dict[str, Markup]:
    draw = macros("characters/comments.html").thread
    threads = comments.threads(access.character)
    return {path: draw(request, access.character, thread) for path, thread in threads.items()}

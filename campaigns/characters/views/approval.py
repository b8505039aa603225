"""The player's side of approval, and the comments that both sides write."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns import mail
from campaigns.characters import approval, comments
from campaigns.characters.access import get_as_keeper, get_to_edit
from campaigns.characters.forms import CommentForm, NoteForm
from campaigns.replies import attempt, back, cleaned
from systems.fields import Text


@require_POST
def submit(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request):
        access = get_to_edit(request, character_id, lock=True)
        note = cleaned(NoteForm(request.POST))["note"]
        approval.submit(access.character, access.player, note)
        mail.tell_gms(request, access.character, note)
    return redirect("builder", character_id, "review")


@require_POST
def withdraw(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request, "Withdrawn. Submit it again when you are ready."):
        access = get_as_keeper(request, character_id, lock=True)
        approval.withdraw(access.character, access.player)
    return back(request, access.character)


@require_POST
def comment(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request):
        access = get_to_edit(request, character_id, lock=True)
        comments.pin(access.character, actor=access.player, **cleaned(CommentForm(request.POST)))
    return back(request, access.character)


@require_POST
def resolve(request: HttpRequest, character_id: int) -> HttpResponse:
    with attempt(request):
        access = get_to_edit(request, character_id, lock=True)
        path = Text(max_length=200).clean(request.POST.get("path"))
        comments.resolve(access.character, path, access.player)
    return back(request, access.character)

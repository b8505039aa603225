from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import etag, require_POST, require_safe

from campaigns.characters import portraits
from campaigns.characters.access import get_as_keeper, get_known
from campaigns.characters.models import Portrait
from campaigns.replies import attempt, back


def _tag(request: HttpRequest, character_id: int) -> str:
    return get_known(request, character_id).character.portrait_tag


@require_safe
@cache_control(private=True, no_cache=True)
@etag(_tag)
def portrait(request: HttpRequest, character_id: int) -> HttpResponse:
    """Browsers ask again each time, so that losing a seat ends access at once. `_tag` checks it."""
    jpeg = get_object_or_404(Portrait, character=character_id).jpeg
    return HttpResponse(bytes(jpeg), content_type="image/jpeg")


@require_POST
def change_portrait(request: HttpRequest, character_id: int) -> HttpResponse:
    access = get_as_keeper(request, character_id)
    with attempt(request, atomic=False):
        upload = request.FILES.get("portrait")
        if not upload and "remove" not in request.POST:
            raise ValidationError("Choose a picture first.")
        # Slow, so ahead of the lock.
        jpeg = portraits.develop(upload) if upload else None
        with attempt(request):
            portraits.hang(get_as_keeper(request, character_id, lock=True).character, jpeg)
    return back(request, access.character)

"""What many views say in the same way."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from http import HTTPStatus
from io import BytesIO

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.forms import BaseForm
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaigns.characters.models import Character
from campaigns.live.reply import no_news
from campaigns.models import Campaign
from systems.forms import Values


@contextmanager
def attempt(request: HttpRequest, success: str = "", *, atomic: bool = True) -> Iterator[None]:
    """One transaction. A refusal undoes it, and becomes a message on the next page."""
    try:
        with transaction.atomic() if atomic else nullcontext():
            yield
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))
    else:
        if success:
            messages.success(request, success)


def cleaned(form: BaseForm) -> Values:
    """The form's values, or a refusal that names the first field at fault."""
    for name, errors in form.errors.items():
        label = f"{form[name].label}: " if name in form.fields else ""
        raise ValidationError(f"{label}{errors[0]}")
    return form.cleaned_data


def back(request: HttpRequest, otherwise: Campaign | Character) -> HttpResponse:
    """To the page that the form was on."""
    page = request.headers.get("Referer", "")
    if url_has_allowed_host_and_scheme(page, request.get_host()):
        return HttpResponseRedirect(page)
    return redirect(otherwise)


def download(content: bytes, name: str, extension: str, *, inline: bool = False) -> FileResponse:
    stem = re.sub(r"[^\w.,'() -]+", " ", name).strip(" .")[:80] or "chargen"
    response = FileResponse(
        BytesIO(content), filename=f"{stem}.{extension}", as_attachment=not inline
    )
    response["Cache-Control"] = "private, no-store"
    return response


def news(request: HttpRequest, stamp: object) -> HttpResponse:
    """Answer a watching page: 204 while it has seen this stamp, and 205 once it is behind."""
    if request.GET.get("seen") == str(stamp):
        return no_news()
    return HttpResponse(status=HTTPStatus.RESET_CONTENT, headers={"Cache-Control": "no-store"})

"""What many views say in the same way."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse

from systems.forms import Values


@contextmanager
def attempt(request: HttpRequest, success: str = "") -> Iterator[None]:
    """One transaction. A refusal undoes it, and becomes a message on the next page."""
    try:
        with transaction.atomic():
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


def news(request: HttpRequest, stamp: object) -> HttpResponse:
    """Answer a watching page: 204 while it has seen this stamp, and 205 once it is behind."""
    current = request.GET.get("seen") == str(stamp)
    status = HTTPStatus.NO_CONTENT if current else HTTPStatus.RESET_CONTENT
    return HttpResponse(status=status, headers={"Cache-Control": "no-store"})

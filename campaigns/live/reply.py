"""The answers that static/js/live.js understands."""

from collections.abc import Iterable
from http import HTTPStatus

from django.core.exceptions import ValidationError
from django.http import HttpResponse

from campaigns.jinja import macros
from campaigns.live.readouts import swap
from systems.undo import Trail


def swaps(html: Iterable[str], version: int, trail: Trail, notice: str = "") -> HttpResponse:
    if notice:
        html = [*html, swap("notices", macros("notices.html").notice(notice), "beforeend")]
    can = f"{'undo' if trail.done else ''} {'redo' if trail.undone else ''}".strip()
    headers = {"X-Version": version, "X-Can": can, "Cache-Control": "no-store"}
    return HttpResponse("".join(html), headers=headers)


def refusal(error: ValidationError) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY
    return HttpResponse(" ".join(error.messages), "text/plain; charset=utf-8", status)

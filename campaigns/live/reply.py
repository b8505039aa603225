"""The answers that static/js/outbox.js understands."""

from collections.abc import Iterable
from http import HTTPStatus

from django.core.exceptions import ValidationError
from django.http import HttpResponse, JsonResponse

from campaigns.drawing import macros
from campaigns.live.swaps import Swap, written
from systems.dice import Unrolled
from systems.undo import Trail

NO_TRAIL = Trail()


def no_news() -> HttpResponse:
    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"Cache-Control": "no-store"})


def ask_for_dice(needed: Unrolled) -> HttpResponse:
    question = f"{needed.purpose}: roll {needed.throw.count}d{needed.throw.sides}"
    content = {"question": question, "refusal": needed.refusal, "accepted": needed.accepted}
    return JsonResponse(content, status=HTTPStatus.PRECONDITION_REQUIRED)


def swaps(
    html: Iterable[Swap], version: object, trail: Trail = NO_TRAIL, notice: str = ""
) -> HttpResponse:
    if notice:
        html = [*html, Swap(macros("notices.html").notice(notice), "beforeend", "notices")]
    can = f"{'undo' if trail.done else ''} {'redo' if trail.undone else ''}".strip()
    headers = {"X-Version": version, "X-Can": can, "Cache-Control": "no-store"}
    return HttpResponse(written(html), headers=headers)


def refusal(error: ValidationError) -> HttpResponse:
    status = HTTPStatus.UNPROCESSABLE_ENTITY
    return HttpResponse(" ".join(error.messages), "text/plain; charset=utf-8", status)

"""Error pages that say what happened and what to do. htmx gets the message without the page."""

from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def reply(request: HttpRequest, status: HTTPStatus, title: str, advice: str) -> HttpResponse:
    template = "errors/message.html" if "HX-Request" in request.headers else "errors/page.html"
    # Rendered without the request: the session and the database may be what is broken.
    page = render_to_string(template, {"status": status.value, "title": title, "advice": advice})
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    if isinstance(exception, DisallowedHost):
        advice = "The site isn't set up for this address. Its owner can set CHARGEN_PUBLIC_URL."
    elif isinstance(exception, TooManyFieldsSent):
        advice = f"A form can have up to {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields."
    else:
        advice = "Nothing was changed. Go back, reload the page and try again."
    return reply(request, HTTPStatus.BAD_REQUEST, "We couldn't read that", advice)


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    advice = f"The limit is {limit // 2**20} MB. Nothing was changed: go back and send less."
    return reply(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That's too large", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = str(exception) or "Your seat at this table doesn't allow it. Ask your GM."
    return reply(request, HTTPStatus.FORBIDDEN, "You can't do that here", advice)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Nothing was changed. Go back, reload the page and try again. The site needs cookies."
    return reply(request, HTTPStatus.FORBIDDEN, "That page had gone stale", advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = "The link may be cut short or out of date, or the page may be somebody else's."
    return reply(request, HTTPStatus.NOT_FOUND, "There's nothing here", advice)


def too_many(request: HttpRequest) -> HttpResponse:
    advice = "That was a lot of tries in a short time. Wait a minute, then try again."
    response = reply(request, HTTPStatus.TOO_MANY_REQUESTS, "Take a short rest", advice)
    response["Retry-After"] = "60"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    advice = "The fault is ours. Try again in a moment, and tell the site's owner if it goes on."
    return reply(request, HTTPStatus.INTERNAL_SERVER_ERROR, "Something went wrong", advice)

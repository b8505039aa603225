"""What is answered before any view."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from chargen_site import errors

Handler = Callable[[HttpRequest], HttpResponseBase]

logger = logging.getLogger(__name__)


def health_check(get_response: Handler) -> Handler:
    """Answer /healthz ahead of the host and HTTPS checks, which a load balancer would fail."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        return health() if request.path == "/healthz" else get_response(request)

    return middleware


def health() -> HttpResponse:
    headers = {"Content-Type": "text/plain", "Cache-Control": "no-store"}
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error as error:
        logger.error("The database is not answering: %s", error)
        return HttpResponse("no database\n", status=HTTPStatus.SERVICE_UNAVAILABLE, headers=headers)
    return HttpResponse("ok\n", headers=headers)


def size_limit(get_response: Handler) -> Handler:
    """Refuse an outsize request unread. Django's own limit leaves uploaded files out."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        length = request.META.get("CONTENT_LENGTH")
        if length and int(length) > settings.MAX_REQUEST_BYTES:
            return errors.too_large(request, settings.MAX_REQUEST_BYTES)
        return get_response(request)

    return middleware

"""A browser, less the browser. Django's test client would pad the floor."""

from io import BytesIO
from urllib.parse import urlencode

from django.contrib.messages import ERROR
from django.contrib.messages.storage.cookie import CookieStorage
from django.test import Client, RequestFactory
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from chargen_site.wsgi import application
from tests.chargen_site.installation import Visitor

TOKEN = "t" * 32


class Caller:
    """Calls straight into the WSGI application or, while `Caller.server` is set, that server."""

    server = None

    def __init__(self, player=None):
        self.session = ""
        if player:
            self.sign_in(player)

    def sign_in(self, player):
        client = Client()
        client.force_login(player)
        self.session = client.cookies["sessionid"].value

    def __call__(self, address, data=None):
        if Caller.server:
            return self.over_http(Caller.server, address, data)
        path, _, query = address.partition("?")
        body, content_type = encoded(data or {})
        environ = {
            "REQUEST_METHOD": "GET" if data is None else "POST",
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "HTTP_HOST": "127.0.0.1",
            "REMOTE_ADDR": "127.0.0.1",
            "HTTP_ACCEPT_ENCODING": "gzip",
            "HTTP_COOKIE": f"sessionid={self.session}; csrftoken={TOKEN}",
            "HTTP_X_CSRFTOKEN": TOKEN,
            "CONTENT_TYPE": content_type,
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.input": BytesIO(body),
            "wsgi.url_scheme": "http",
        }
        response = application(environ, lambda status, headers: None)
        response.size, response.path = sum(map(len, response)), path
        response.close()
        assert response.status_code in (200, 204, 302), (address, data, response.status_code)
        return response

    def over_http(self, server, address, data=None):
        body, content_type = encoded(data or {})
        visitor = Visitor(server, {"X-CSRFToken": TOKEN, "Content-Type": content_type})
        visitor.cookies.load({"sessionid": self.session, "csrftoken": TOKEN})
        response = visitor.request("GET" if data is None else "POST", address, body, {})
        assert response.status in (200, 204, 302), (address, data, response.status)
        return response


def encoded(data):
    if any(isinstance(value, BytesIO) for value in data.values()):
        return encode_multipart(BOUNDARY, data), MULTIPART_CONTENT
    return urlencode(data, doseq=True).encode(), "application/x-www-form-urlencoded"


def refusals(response):
    """A refused form redirects as a good one does, and would be timed as if it had worked."""
    request = RequestFactory().get("/")
    request.COOKIES = {name: cookie.value for name, cookie in response.cookies.items()}
    return [message for message in CookieStorage(request) if message.level == ERROR]

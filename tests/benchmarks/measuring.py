"""Times requests straight into the WSGI application, each beside the floor."""

import statistics
import time
from dataclasses import dataclass
from io import BytesIO
from urllib.parse import urlencode

from django.db import connection
from django.test import Client

from chargen_site.wsgi import application

TOKEN = "t" * 32


class Caller:
    """A signed-in browser, less the browser. Django's test client would pad the floor."""

    def __init__(self, player):
        client = Client()
        client.force_login(player)
        self.session = client.cookies["sessionid"].value

    def __call__(self, address, data=None):
        path, _, query = address.partition("?")
        body = urlencode(data or {}, doseq=True).encode()
        environ = {
            "REQUEST_METHOD": "GET" if data is None else "POST",
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "HTTP_HOST": "127.0.0.1",
            "REMOTE_ADDR": "127.0.0.1",
            "HTTP_ACCEPT_ENCODING": "gzip",
            "HTTP_COOKIE": f"sessionid={self.session}; csrftoken={TOKEN}",
            "HTTP_X_CSRFTOKEN": TOKEN,
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.input": BytesIO(body),
            "wsgi.url_scheme": "http",
        }
        response = application(environ, lambda status, headers: None)
        response.size = sum(map(len, response))
        response.close()
        assert response.status_code in (200, 204, 302), (address, data, response.status_code)
        return response


@dataclass
class Timing:
    ms: float
    ratio: float
    ratio_95: float
    queries: int
    size: int


def timed(call):
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1000


def measure(call, floor, runs, prepare=lambda: None):
    """`prepare` runs, untimed, before each call."""
    statements = []

    def count(execute, sql, *args):
        statements.append(sql)
        return execute(sql, *args)

    for _ in range(2):
        prepare()
        statements.clear()
        with connection.execute_wrapper(count):
            size = getattr(call(), "size", 0)
    floors, times = [], []
    deadline = time.monotonic() + 3
    while len(times) < runs and (len(times) < 3 or time.monotonic() < deadline):
        prepare()
        floors.append(timed(floor))
        times.append(timed(call))
    base, median = statistics.median(floors), statistics.median(times)
    worst = sorted(times)[int(0.95 * (len(times) - 1))]
    queries = sum(not sql.startswith("BEGIN") for sql in statements)
    return Timing(median, median / base, worst / base, queries, size)


class Report:
    def __init__(self, only):
        self.only, self.misses, self.count = only, [], 0

    def wants(self, name):
        return self.only in name

    def heading(self, title):
        print(f"\n{title:<52}{'ms':>8}{'×floor':>8}{'95th':>7}{'SQL':>5}{'KB':>7}", flush=True)

    def request(self, name, timing, ratio=None, ratio_95=None, queries=None, kb=None):
        limits = [
            (timing.ratio, ratio, "×"),
            (timing.ratio_95, ratio_95, "× at the 95th"),
            (timing.queries, queries, " queries"),
            (timing.size / 1024, kb, " KB"),
        ]
        figures = f"{timing.ms:8.2f}{timing.ratio:8.2f}{timing.ratio_95:7.1f}"
        self._line(name, f"{figures}{timing.queries:5}{timing.size / 1024:7.1f}", limits)

    def figure(self, name, value, most, unit):
        if self.wants(name):
            self._line(name, f"{value:8.2f}{unit}", [(value, most, unit)])

    def _line(self, name, figures, limits):
        missed = [
            f"{most}{unit}" for value, most, unit in limits if most is not None and value > most
        ]
        self.count += 1
        self.misses += [name] if missed else []
        print(f"{name:<52}{figures}{'  MISS: ' * bool(missed)}{', '.join(missed)}", flush=True)

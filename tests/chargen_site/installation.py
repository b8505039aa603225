"""Drives the real `chargen` command in its own processes, on loopback."""

import http.client
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode

CHECKOUT = Path(__file__).parents[2]
CHARGEN = [sys.executable, str(CHECKOUT / "manage.py")]
PASSWORD = "correct horse battery"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.05)


class Installation:
    """A data directory and the environment variables that go with it."""

    def __init__(self, data_dir, **variables):
        self.data_dir = data_dir
        ours = ("CHARGEN_", "DJANGO_", "DATABASE_URL", "EMAIL_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env = {**inherited, "CHARGEN_DATA_DIR": str(data_dir), **variables}

    def attempt(self, *arguments):
        command = [*CHARGEN, *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=120)

    def run(self, *arguments):
        done = self.attempt(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    @contextmanager
    def start(self, *options, port=None):
        port = port or free_port()
        log = self.data_dir.parent / f"serve-{port}.log"
        command = [*CHARGEN, "serve", "--port", str(port), "--workers", "1", *options]
        with log.open("w") as file:
            process = subprocess.Popen(command, env=self.env, stdout=file, stderr=file)
        try:
            yield Server(process, port, log)
        finally:
            process.terminate()
            process.wait(30)

    @contextmanager
    def serve(self, *options):
        with self.start(*options) as server:
            yield server.ready()


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def output(self):
        return self.log.read_text()

    @property
    def owner_path(self):
        return re.search(r"/welcome/\S+", self.output)[0]

    def workers(self):
        """The ids of its processes, on Linux."""
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for file in lists for pid in file.read_text().split()]

    def answers(self):
        with suppress(OSError):
            return Visitor(self).get("/healthz").status == 200
        return False

    def ready(self):
        wait_until(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, self.output
        return self


class Visitor:
    """Keeps cookies as a browser does, and adds whatever headers a proxy would."""

    def __init__(self, server, headers=None):
        self.server = server
        self.headers = headers or {}
        self.cookies = SimpleCookie()

    def get(self, path, **headers):
        return self.request("GET", path, None, headers)

    def submit(self, path, **fields):
        """Load the page at `path` and post its form."""
        self.get(path)
        body = urlencode({**fields, "csrfmiddlewaretoken": self.cookies["csrftoken"].value})
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, body, form)

    def request(self, method, path, body, headers):
        cookies = "; ".join(f"{name}={cookie.coded_value}" for name, cookie in self.cookies.items())
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.port, 30)) as link:
            link.request(method, path, body, {**self.headers, "Cookie": cookies, **headers})
            response = link.getresponse()
            response.text = response.read().decode(errors="replace")
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

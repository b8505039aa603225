"""Players and a GM, each in a thread, who send again until they are answered, as the page does."""

import itertools
import json
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from threading import Event
from types import SimpleNamespace
from urllib.parse import urlencode

from tests.chargen_site.installation import Visitor

TOKEN = "t" * 32
MOST_ROWS = 450
GIVES_UP_AFTER = 120


def in_shell(site, call):
    code = f"from tests.stress import records; records.{call}"
    return json.loads(site.run("shell", "-v0", "-c", code))


class Crowd:
    def __init__(self, site, port, size):
        self.site, self.port, self.over = site, port, Event()
        site.run("migrate")
        self.seats = in_shell(site, f"seat({size})")
        self.statuses, self.times, self.prints = Counter(), [], 0
        self.levels = {character: {} for character, _ in self.seats["players"]}
        self.adjustments, self.approvals = [], []

    def send(self, session, path, fields=None):
        visitor = Visitor(SimpleNamespace(port=self.port))
        visitor.cookies.load({"sessionid": session, "csrftoken": TOKEN})
        headers = {"X-CSRFToken": TOKEN, "Content-Type": "application/x-www-form-urlencoded"}
        deadline = time.monotonic() + GIVES_UP_AFTER
        while time.monotonic() < deadline:
            try:
                reply = visitor.request(
                    "POST" if fields else "GET", path, urlencode(fields or {}), headers
                )
                self.statuses[reply.status] += 1
                return reply
            except (OSError, HTTPException):
                time.sleep(0.2)
        raise TimeoutError(path)

    def player(self, character, session):
        seen, levels = "", self.levels[character]
        for number in itertools.count():
            row, level = f"s{number // 2 % MOST_ROWS}", number % 3 + 2
            edit = {"verb": "set", "path": f"skills.{row}.level", "value": level}
            if row not in levels:
                edit, level = {"verb": "add", "path": "skills", "value": row, "row": row}, 1
            started = time.monotonic()
            reply = self.send(
                session, f"/characters/{character}/build/skills/edit/", edit | {"seen": seen}
            )
            if reply.status == 200:
                self.times.append(time.monotonic() - started)
                levels[row], seen = level, reply.headers["X-Version"]
            if self.over.is_set():
                return

    def gm(self):
        own, session = self.seats["gm"]
        for number, (character, _) in enumerate(itertools.cycle(self.seats["players"])):
            edit = {"verb": "set", "path": "history", "value": f"Chapter {number}"}
            version = self.send(session, f"/characters/{own}/build/story/edit/", edit).headers[
                "X-Version"
            ]
            self.send(session, f"/characters/{own}/review/approve-draft/", {"version": version})
            self.approvals.append(edit["value"])
            charm = {"id": f"a{number}", "target": "stat:dodge", "amount": 1, "reason": "A charm"}
            self.send(session, f"/characters/{character}/desk/adjust/", charm)
            self.adjustments.append((character, charm["id"]))
            if self.over.is_set():
                return

    def printer(self):
        party = f"/campaigns/{self.seats['campaign']}/party.pdf"
        while not self.over.wait(2):
            self.prints += self.send(self.seats["gm"][1], party).status == 200

    @contextmanager
    def playing(self):
        with ThreadPoolExecutor(len(self.levels) + 2) as pool:
            jobs = [
                pool.submit(self.gm),
                pool.submit(self.printer),
                *(pool.submit(self.player, *each) for each in self.seats["players"]),
            ]
            try:
                yield
            finally:
                self.over.set()
            for job in jobs:
                job.result()

    def faults(self):
        kept = {int(pk): each for pk, each in in_shell(self.site, "read()").items()}
        for character, levels in self.levels.items():
            stored = {row["id"]: row["level"] for row in kept[character]["choices"]["skills"]}
            yield from (
                f"lost edit {character}/{row}" for row in levels if stored.get(row) != levels[row]
            )
        yield from (
            f"lost adjustment {a}" for c, a in self.adjustments if a not in kept[c]["adjustments"]
        )
        yield from (f"half-made approval on {pk}" for pk in kept if not kept[pk]["whole"])
        if kept[self.seats["gm"][0]]["approvals"] != self.approvals:
            yield "an approval was lost or made twice"
        yield from (
            f"{n} replies of {status}" for status, n in self.statuses.items() if status >= 400
        )
        if any(
            "database is locked" in log.read_text()
            for log in self.site.data_dir.parent.glob("*.log")
        ):
            yield "database is locked"

    def summary(self):
        median, worst = statistics.median(self.times), statistics.quantiles(self.times, n=20)[-1]
        return (
            f"{len(self.times)} edits (median {median * 1000:.0f} ms, 95th {worst * 1000:.0f} ms), "
            f"{len(self.approvals)} approvals and adjustments, {self.prints} party PDFs"
        )

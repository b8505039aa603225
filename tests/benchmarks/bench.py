"""What every part of the benchmark shares: timing a line, and the checks over all of them."""

import re
import statistics
from functools import partial
from pathlib import Path

from django.urls import resolve

from campaigns import drawing
from campaigns.characters import playing, recent
from campaigns.live import stencils
from campaigns.views import table
from tests.benchmarks.calling import Caller
from tests.benchmarks.measuring import measure, timed
from tests.routes import ROUTES

SPEND = {"ratio": 2, "ratio_95": 4, "queries": 6, "kb": 3}
SHEET, PAGE, POLL = {"ratio": 3, "queries": 10}, {"ratio": 6}, {"ratio": 1}


class Bench:
    def __init__(self, scenes, report, runs, installation, server):
        self.scenes, self.report, self.runs, self.timings = scenes, report, runs, {}
        self.installation, self.server, self.pages, self.calls = installation, server, set(), {}

    def time(self, name, call, prepare=lambda: None, runs=None, **targets):
        if not self.report.wants(name):
            return
        self.calls[name] = call, prepare
        # Turn about with the smaller, as the machine's pace drifts.
        tenth = self.calls.get(name.removesuffix("0")) if name.endswith(", 300") else None
        smaller = partial(mean_ms, *tenth) if tenth and not targets else lambda: 1
        timing = measure(call, self.scenes.floor, runs or self.runs, prepare, smaller)
        self.timings[name] = timing
        self.report.request(name, timing, **targets)
        if targets:
            self.pages.add(name)
        elif tenth:
            self.report.figure(f"growth of {name}", timing.growth, 12, "×")
        # The real server gets every line too, so that its memory is that of the whole benchmark.
        for _ in range(4 if targets else 1):
            prepare()
            Caller.server = self.server
            call()
            Caller.server = None

    def get(self, name, caller, address, **targets):
        self.time(name, lambda: caller(address), **targets)

    def first_view(self, name, caller, address, **targets):
        self.time(f"first view of {name}", lambda: caller(address), forget, **targets)

    def sum_up(self, whole):
        self.report.heading("Over all")
        self.growth()
        workers = (Path(f"/proc/{pid}/status").read_text() for pid in self.server.workers())
        most = max(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in workers)
        self.report.figure("a worker's memory", most / 1024, 150, " MB")
        if whole:
            covered = {resolve(timing.path).url_name for timing in self.timings.values()}
            untimed = sorted(dict(ROUTES).keys() - covered)
            self.report.figure(f"addresses left out {' '.join(untimed)}", len(untimed), 0, "")

    def growth(self):
        """Ten times the data may take twelve times the time, and a page no more queries."""
        for name, large in self.timings.items():
            if name.endswith(", 300") and name in self.pages:
                small = self.timings[name.removesuffix("0")]
                self.report.figure(f"growth of {name}", large.ratio / small.ratio, 12, "×")
            smaller = name.replace(", 300", ", 6").replace(", veteran", ", new")
            more = large.queries - self.timings.get(smaller, large).queries
            if more > 0 and name in self.pages:
                self.report.figure(f"more queries in {name}", more, 0, "")


def mean_ms(call, prepare):
    times = []
    for _ in range(4):
        prepare()
        times.append(timed(call))
    return statistics.mean(times)


def forget():
    """As if this process had never met these characters."""
    for latest in (recent._drafts, recent._approved, playing._sheets, table._cards):
        latest.entries.clear()
    drawing.dom_id.cache_clear()
    stencils._stencils.clear()

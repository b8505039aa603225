"""Times a call, turn about with the floor."""

import statistics
import time
from dataclasses import dataclass
from operator import truediv

from django.db import connection

from tests.benchmarks.calling import refusals

MOST_SECONDS, LONG_MS = 2, 10


@dataclass
class Timing:
    ms: float
    ratio: float
    ratio_95: float
    queries: int
    size: int
    path: str
    growth: float


def timed(call):
    start = time.perf_counter()
    call()
    return (time.perf_counter() - start) * 1000


def measure(call, floor, runs, prepare=lambda: None, smaller=lambda: 1):
    """`prepare` runs, untimed, before each call. `smaller` times a tenth of the same job."""
    statements = []

    def count(execute, sql, *args):
        statements.append(sql)
        return execute(sql, *args)

    for _ in range(2):
        prepare()
        statements.clear()
        with connection.execute_wrapper(count):
            response = call()
        assert not (refused := refusals(response)), (response.path, refused)
        if len(statements) > 100:
            break
    floors, times, smalls = [], [], []
    deadline = time.monotonic() + MOST_SECONDS
    while len(times) < runs and (len(times) < 3 or time.monotonic() < deadline):
        smalls.append(smaller())
        if timed(prepare) + sum(times[-1:]) > LONG_MS:
            # A long job leaves the processor's caches cold, which would pad the floor.
            floor()
        floors.append(timed(floor))
        times.append(timed(call))
    base, median = statistics.median(floors), statistics.median(times)
    worst = sorted(times)[int(0.95 * (len(times) - 1))]
    queries = sum(not sql.startswith("BEGIN") for sql in statements)
    growth = statistics.median(map(truediv, times, smalls))
    return Timing(
        median, median / base, worst / base, queries, response.size, response.path, growth
    )

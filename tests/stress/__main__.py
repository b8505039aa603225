"""`make stress`: load, kills, an outage and bad input, against servers of its own on loopback."""

import os
import random
import resource
import secrets
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.browser.driving import Tab, chromium
from tests.chargen_site.installation import Installation, free_port
from tests.stress.crowd import Crowd, in_shell

PLAYERS, SECONDS, KILLS, BAD_INPUTS = 50, 60, 20, 10_000
MOST_MEMORY = 2 * 2**30
POSTGRES = os.environ.get("DATABASE_URL", "")


def load(site):
    crowd = Crowd(site, free_port(), PLAYERS)
    with site.start("--workers", "2", port=crowd.port) as server:
        server.ready()
        with crowd.playing():
            time.sleep(SECONDS)
    return crowd.summary(), list(crowd.faults())


def kills(site):
    crowd = Crowd(site, free_port(), PLAYERS)
    with ExitStack() as last, crowd.playing():
        for _ in range(KILLS):
            with site.start("--workers", "2", port=crowd.port) as server:
                server.ready()
                time.sleep(random.uniform(1, 3))
                for pid in [*server.workers(), server.process.pid]:
                    os.kill(pid, signal.SIGKILL)
        last.enter_context(site.start(port=crowd.port)).ready()
    return f"{KILLS} kills, {crowd.summary()}", list(crowd.faults())


def outage(site):
    [(character, session)] = Crowd(site, 0, 1).seats["players"]
    with site.serve() as server, chromium() as browser:
        tab = Tab(browser, f"http://127.0.0.1:{server.port}", session=session)
        tab.goto(f"/characters/{character}/build/story/")
        with database_stopped() if POSTGRES else disk_full(server):
            tab.type("History", "Written in the dark.")
            tab.sees("Not saved", "#status")
        tab.saved()
    kept = in_shell(site, "read()")[str(character)]["choices"]["history"]
    summary = f"{'database stopped' if POSTGRES else 'no file can grow'}: “Not saved”, then saved"
    return summary, [] if kept == "Written in the dark." else ["the edit was lost"]


@contextmanager
def database_stopped():
    pg_ctl = shlex.split(os.environ["PG_CTL"])
    subprocess.run([*pg_ctl, "-m", "immediate", "stop"], check=True)
    try:
        yield
    finally:
        subprocess.run([*pg_ctl, "restart"], check=True, capture_output=True)


@contextmanager
def disk_full(server):
    """A limit on file size refuses every write, as a full disk would."""

    def limit(size):
        for pid in server.workers():
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit(1)
    yield
    limit(resource.RLIM_INFINITY)


def bad_input(site):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-n2", "tests/campaigns/test_bad_input.py"],
        env=os.environ | {"BAD_INPUTS": str(BAD_INPUTS)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY)),
        capture_output=True,
        text=True,
        timeout=1800,
    )
    return f"{BAD_INPUTS} forms and files", [done.stdout[-3000:]] if done.returncode else []


@contextmanager
def new_site():
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
        data_dir, name = Path(folder).resolve() / "data", f"stress_{secrets.token_hex(4)}"
        if not POSTGRES:
            yield Installation(data_dir)
            return
        administer(f"CREATE DATABASE {name}")
        try:
            yield Installation(
                data_dir, DATABASE_URL=urlsplit(POSTGRES)._replace(path=name).geturl()
            )
        finally:
            administer(f"DROP DATABASE {name} WITH (FORCE)")


def administer(statement):
    with psycopg.connect(POSTGRES, autocommit=True) as admin:
        admin.execute(statement)


if __name__ == "__main__":
    if POSTGRES and "PG_CTL" not in os.environ:
        sys.exit("This stops the database. Use a throwaway one: .ci/with-postgres make stress")
    failed = False
    for trial in (load, kills, outage, bad_input):
        if trial.__name__ in (sys.argv[1:] or [trial.__name__]):
            with new_site() as site:
                summary, faults = trial(site)
            print(
                f"{trial.__name__}: {summary}. {'; '.join(faults[:10]) or 'No fault.'}", flush=True
            )
            failed |= bool(faults)
    sys.exit(failed)

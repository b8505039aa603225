"""Running the site on granian."""

import multiprocessing
import os
import socket
import threading
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

# With several threads in each process, a PDF or a password check holds up nobody else.
THREADS = 4


def check_port(host: str, port: int) -> None:
    """Granian would quietly share the port with another granian, and take half its visitors."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise CommandError(
            f"Can't listen on {host}, port {port}: {error.strerror}. If Chargen or something "
            "else is already running there, stop it or choose another port with --port."
        ) from None


def run(host: str, port: int, workers: int) -> None:
    # Or glibc keeps a heap for each thread, and each stays as big as its biggest job.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**19))
    Granian(
        "chargen_site.wsgi",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        # A thread keeps its database connection, so keep idle threads for as long as allowed.
        blocking_threads_idle_timeout=600,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    ).serve(target_loader=load_in_worker)


def load_in_worker(module: str) -> Any:
    threading.Thread(target=exit_with_parent, daemon=True).start()
    application = import_module(module).application
    # Load the views now, not during somebody's first request.
    import_module(settings.ROOT_URLCONF)
    return application


def exit_with_parent() -> None:
    """If the server is killed outright, its workers must not live on and hold the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

"""Runs Typst in a process of its own. It keeps all the memory that it ever used, until it exits."""

import marshal
import os
import subprocess
import sys
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any

from systems.fonts import font_files

AT_ONCE = 2
MOST_SECONDS = 120
CHILD = Path(__file__).with_name("typesetter.py")

_turns = BoundedSemaphore(AT_ONCE)


class TypesettingError(Exception):
    pass


def typeset(files: dict[str, bytes], **options: Any) -> bytes:
    """The PDF of "main.typ"."""
    fonts = sorted({os.fspath(font.parent) for font in font_files()})
    job = marshal.dumps({"input": files, "font_paths": fonts, **options})
    with _turns:
        done = subprocess.run(
            [sys.executable, "-P", CHILD],
            input=job,
            capture_output=True,
            timeout=MOST_SECONDS,
            check=False,
        )
    if done.returncode:
        raise TypesettingError(done.stderr.decode(errors="replace"))
    return done.stdout

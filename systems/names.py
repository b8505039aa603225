"""Names as people type them: how they are compared, looked up, and quoted in a message."""

import difflib
import json
import re
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError

NAME_LENGTH = 120
# Control codes other than tab and newline, and halves of surrogate pairs, which can't be stored.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


def fold(name: str) -> str:
    """A name as it is compared: without regard to case or spacing."""
    return " ".join(name.casefold().split())


def as_key(text: str) -> str:
    return fold(re.sub(r"[-_]", " ", text)).replace(" ", "_")


def by_name(table: Iterable[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Stored names are already trimmed and single-spaced, so only their case is folded."""
    return {row["name"].casefold(): row for row in table}


def row_named(table: Iterable[dict[str, Any]], name: str) -> dict[str, Any] | None:
    wanted = fold(name)
    return next((row for row in table if row["name"].casefold() == wanted), None)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def quoted(value: object) -> str:
    text = shortened(json.dumps(value, ensure_ascii=False, default=str), 60)
    return UNPRINTABLE.sub("\ufffd", text)


def unknown(name: str, known: Iterable[str], what: str) -> ValidationError:
    known = list(known)
    close = difflib.get_close_matches(name[:NAME_LENGTH].casefold(), known, n=1)
    advice = f"Did you mean “{close[0]}”?" if close else f"Use one of: {', '.join(known[:40])}."
    return ValidationError(f"{quoted(name)} is not {what}. {advice}")

"""Changes to a page, as htmx out-of-band swaps."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple


class Swap(NamedTuple):
    html: str
    # htmx's way of swapping, and the id that it is done to.
    how: str
    target: str
    # An element that may hold `html`, as the parser drops a stray table row.
    inside: str = "div"


def morph(html: str, inside: str = "div") -> Swap:
    """Makes the element that has this one's id match it. static/js/outbox.js looks it up."""
    return Swap(html, "morph", "main", inside)


def written(swaps: Iterable[Swap]) -> str:
    """A run of morphs is a single swap, as each swap takes the browser a while."""
    parts = []
    for (how, target, inside), run in groupby(swaps, lambda swap: swap[1:]):
        each = [swap.html for swap in run]
        for html in ["".join(each)] if how == "morph" else each:
            wrapped = f'<{inside} hx-swap-oob="{how}:#{target}">{html}</{inside}>'
            parts.append(f"<template>{wrapped}</template>")
    return "".join(parts)

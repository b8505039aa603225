"""Drawings of the Geometries and hexagrams."""

import math

from systems.sheet import Figure, Stroke
from systems.t13 import omens

Points = tuple[tuple[float, float], ...]
ROUND = 48


def around(count: int, radius: float = 42) -> Points:
    """Points evenly round a circle, clockwise from the top."""
    angles = (math.tau * n / count for n in range(count))
    return tuple(
        (round(50 + radius * math.sin(angle), 1), round(50 - radius * math.cos(angle), 1))
        for angle in angles
    )


def outline(number: int) -> list[Stroke]:
    if number == 1:
        return [Stroke(around(ROUND), 2.5, closed=True)]
    if number == 2:
        return [Stroke(around(ROUND)[: ROUND // 2 + 1], 2.5, closed=True)]
    corners = around(number)
    stars = {10: [(corners * 2)[::4]], 12: [corners[::4], corners[2::4]]}.get(number, [])
    return [Stroke(corners, 2.5, closed=True), *(Stroke(star, 1.2, closed=True) for star in stars)]


def lines(code: int) -> list[Stroke]:
    strokes = []
    for height in range(6):
        y = 87.5 - 15 * height
        spans = [(12, 88)] if code >> height & 1 else [(12, 42), (58, 88)]
        strokes += [Stroke(((start, y), (end, y)), 8) for start, end in spans]
    return strokes


RING = Stroke(around(ROUND, 48), 0.6, closed=True)
GEOMETRIES = {
    number: Figure(f"{number}. {geometry.name}", (RING, *outline(number)))
    for number, geometry in omens.GEOMETRIES.items()
}
HEXAGRAMS = {
    number: Figure(f"{number}. {hexagram.name}", tuple(lines(hexagram.code)))
    for number, hexagram in omens.HEXAGRAMS.items()
}

"""A game's Look, as the layout takes it."""

from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders

from campaigns.printing.packet import Packet
from systems import registry
from systems.fonts import SITE_LOOK

LOZENGE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path fill-rule="evenodd" '
    'd="M50 4 96 50 50 96 4 50ZM50 18 18 50 50 82 82 50ZM50 34 66 50 50 66 34 50Z"/></svg>'
)


def look(system: str) -> dict[str, Any]:
    declared = registry.game(system).look
    return {
        "accent": declared.accent,
        "font": declared.font_family or SITE_LOOK.font_family,
        "trim": declared.trim,
        "ornament": f"{system}.svg",
    }


def ornaments(packet: Packet) -> dict[str, bytes]:
    systems = {copy.sheet.system for copy in packet.copies}
    return {f"{system}.svg": _ornament(system) for system in systems}


@cache
def _ornament(system: str) -> bytes:
    """The ornament in the accent colour. Pages use it as a mask, so its own colour is black."""
    declared = registry.game(system).look
    file = declared.ornament and finders.find(declared.ornament)
    svg = Path(file).read_text(encoding="utf-8") if file else LOZENGE
    drawing = svg[svg.index("<svg") :]
    for black in ('"#000"', '"#000000"', '"black"'):
        drawing = drawing.replace(black, '"currentColor"')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" '
        f'color="{declared.accent}" fill="currentColor">{drawing}</svg>'
    ).encode()

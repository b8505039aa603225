"""The words of each page, as plain data for the layout. Every number is text by now."""

from base64 import b64encode
from typing import Any

from campaigns.printing import looks, sections
from campaigns.printing.packet import PAPERS, Copy, Packet
from systems import registry
from systems.numbers import show
from systems.sheet import Budget, Sheet
from systems.sums import Term, running_totals

Data = dict[str, Any]

PORTRAIT = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 5">'
    b'<image width="4" height="5" href="data:image/jpeg;base64,%s"/></svg>'
)


def document(packet: Packet) -> Data:
    return {
        "title": packet.title,
        "paper": PAPERS[packet.paper],
        "double_sided": packet.double_sided,
        "screen": gm_screen(packet) if packet.gm_screen else None,
        "characters": [character(packet, number) for number in range(len(packet.copies))],
    }


def portraits(packet: Packet) -> dict[str, bytes]:
    """Each inside an SVG, since Typst's bindings take only text from memory."""
    return {
        f"portrait-{n}.svg": PORTRAIT % b64encode(copy.portrait)
        for n, copy in enumerate(packet.copies)
        if copy.portrait
    }


def character(packet: Packet, number: int) -> Data:
    copy = packet.copies[number]
    sheet = copy.sheet
    by_hand = packet.pencil or copy.blank
    marks = {} if by_hand else copy.marks
    return {
        "look": looks.look(sheet.system),
        "game": sheet.game_title,
        "name": "" if copy.blank else sheet.name,
        "tagline": "" if copy.blank else sheet.tagline,
        "stamp": copy.stamp,
        "portrait": f"portrait-{number}.svg" if copy.portrait else None,
        "facts": facts(packet, copy) + [budget(each, by_hand) for each in sheet.shown_budgets],
        "edition": copy.edition,
        "sections": [sections.drawn(part, copy, marks) for part in sheet.shown_sections],
        "secrets": [sections.drawn(part, copy, {}) for part in copy.secrets],
        "gm": registry.game(sheet.system).gm_title,
        "sums": sums(sheet) if packet.sums and not copy.blank else [],
    }


def facts(packet: Packet, copy: Copy) -> list[Data]:
    known = [{"label": "Player", "text": copy.player}]
    return [*known, {"label": "Campaign", "text": packet.campaign}]


def budget(budget: Budget, by_hand: bool) -> Data:
    text = "" if by_hand else f"{show(budget.spent)} of {show(budget.total)}"
    return {"label": budget.label, "text": text}


def sums(sheet: Sheet) -> list[Data]:
    """How each stat was reached, then what each budget holds and was spent on."""
    worked = [_sum(stat.label, stat.text, stat.terms) for stat in sheet.stats.values()]
    for each in sheet.shown_budgets:
        bought = [
            (purchase.label, show(purchase.cost))
            for purchase in sheet.purchases.values()
            if purchase.budget == each.key and purchase.cost
        ]
        worked.append(_sum(f"{each.label}: to spend", show(each.total), each.terms))
        worked.append({"label": f"{each.label}: spent", "text": show(each.spent), "terms": bought})
    return worked


def _sum(label: str, text: str, terms: tuple[Term, ...]) -> Data:
    lines = [
        (term.label + (" (not counted)" if term.operation == "off" else ""), term.text)
        for term, _ in running_totals(terms)
    ]
    return {"label": label, "text": text, "terms": lines}


def gm_screen(packet: Packet) -> Data:
    """Everyone's key numbers. The party plays one game."""
    sheets = [copy.sheet for copy in packet.copies]
    game = registry.game(sheets[0].system)
    labels = {key: stat.label for sheet in sheets for key, stat in sheet.stats.items()}
    keys = [key for key in game.party_stats or list(labels)[:8] if key in labels]
    return {
        "look": looks.look(game.key),
        "game": sheets[0].game_title,
        "name": f"{game.gm_title}’s screen",
        "tagline": packet.campaign,
        "columns": [labels[key] for key in keys],
        "rows": [_screen_row(copy, keys) for copy in packet.copies],
    }


def _screen_row(copy: Copy, keys: list[str]) -> Data:
    sheet = copy.sheet
    return {
        "name": sheet.name,
        "detail": " · ".join(filter(None, [copy.player, copy.stamp, sheet.tagline])),
        "values": [sheet.stats[key].text if key in sheet.stats else "–" for key in keys],
    }

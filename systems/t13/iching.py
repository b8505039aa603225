"""I-Ching: six pairs of Facets give each of two hexagrams."""

from systems.sums import at_least, at_most, look_up, plus
from systems.t13.facets import FACETS, PAIRS
from systems.t13.omens import HEXAGRAMS
from systems.worksheet import Worksheet

NUMBER_BY_CODE = {hexagram.code: number for number, hexagram in HEXAGRAMS.items()}
# Bottom line first.
LINES = {"first_hexagram": list(PAIRS)[:6], "second_hexagram": list(PAIRS)[6:]}
LABELS = {"first_hexagram": "First I-Ching", "second_hexagram": "Second I-Ching"}
IN_THE_BOOK = (at_least(1), at_most(64))


def cast(sheet: Worksheet, boons: dict[str, int], broken_lines: dict[str, bool]) -> None:
    for key, pairs in LINES.items():
        lines = []
        for height, pair in enumerate(pairs):
            solid, why = line(sheet, pair, boons, broken_lines[pair])
            lines.append(plus(2**height * solid, f"{why}: {'solid' if solid else 'broken'}"))
        number = NUMBER_BY_CODE[int(sum(term.amount for term in lines))]
        named = look_up(number, f"Those lines draw {HEXAGRAMS[number].name}")
        sheet.stat(key, LABELS[key], *lines, named, then=IN_THE_BOOK)


def line(sheet: Worksheet, pair: str, boons: dict[str, int], broken: bool) -> tuple[bool, str]:
    """Solid when the Yang Boon is higher. On a tie the player picks."""
    yang, yin = PAIRS[pair]
    if boons[yang] == boons[yin]:
        return not broken, f"{FACETS[yang].name} ties with {FACETS[yin].name}"
    sheet.hide(f"broken_lines.{pair}")
    solid = boons[yang] > boons[yin]
    return solid, f"{FACETS[yang].name} is {'above' if solid else 'below'} {FACETS[yin].name}"

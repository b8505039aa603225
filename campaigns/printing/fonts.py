"""Finds letters that no font has: not Typst's own, the games' or the system's."""

import re
import unicodedata

from campaigns.printing.typesetting import TypesettingError, typeset

MOST_NAMED = 8
# Latin-1, Polish and its neighbours, and everyday punctuation: Typst's own fonts have them all.
ALWAYS_PRINTABLE = re.compile("[\x00-\u017f–—‘’“”…−]")
PROBE = b"#for letter in sys.inputs.letters.codepoints() { text(letter); linebreak() }"


def warning(text: str) -> str:
    """A message that names the letters of `text` which no font can print. Empty if all can."""
    missing = _without_font("".join(sorted(set(ALWAYS_PRINTABLE.sub("", text)))))
    if not missing:
        return ""
    names = ", ".join(map(_name, missing[:MOST_NAMED]))
    if len(missing) > MOST_NAMED:
        names += f" and {len(missing) - MOST_NAMED} more"
    return (
        f"No installed font has {names}, so a box is printed instead. "
        "Install a font that does, such as one of the Noto family."
    )


def _without_font(letters: str) -> list[str]:
    """Typst passes over a missing glyph in silence, unless it is asked for an archival PDF."""
    if not letters:
        return []
    try:
        typeset(
            {"main.typ": PROBE},
            sys_inputs={"letters": letters},
            pdf_standards=["a-2b"],
            timestamp=0,
        )
    except TypesettingError as error:
        refused = re.findall(r'the text `"(.+)"` could not be displayed', str(error))
        return sorted({_unescaped(letter) for letter in refused})
    return []


def _unescaped(letter: str) -> str:
    return chr(int(letter[3:-1], 16)) if letter.startswith(r"\u{") else letter[0]


def _name(letter: str) -> str:
    return f"U+{ord(letter):04X} {unicodedata.name(letter, '').lower()}".strip()

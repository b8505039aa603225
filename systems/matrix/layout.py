"""Where things stand on the sheet."""

from systems import skills
from systems.forms import Values
from systems.matrix import abilities, tables
from systems.sheet import Row
from systems.worksheet import Worksheet

SCORES = tables.ATTRIBUTE_NAMES | {"speed": "Speed"}
BODY_ROWS = tuple(Row(key, (name,), stats=(key,)) for key, name in SCORES.items())
BODY_AND_PERSONA_ROWS = tuple(
    Row(key, (name,), stats=(key, f"persona_{key}")) for key, name in SCORES.items()
)
FEATURES = ("eyes", "hair", "complexion", "build")

INITIATIVE = (
    "Initiative: add the cards you draw (1 to 10) to your Speed. The highest total acts first; a "
    "tie goes to Speed, then to a fresh draw. After each turn take off 10, and act again if you "
    "are above 0. When nobody is, shuffle. A held action is lost at the end of its turn."
)
DAMAGE = {
    penalty: f"Damage fills Green, Yellow, Red, then Black. Each {band} adds 1 to every Target."
    for penalty, band in [("marked", "band with a mark in it"), ("filled", "full band")]
}
UPLOADS = (
    "Flash Memory: a program takes up its level, less your own level in that skill. Uploading "
    f"takes {tables.UPLOAD_SECONDS_A_LEVEL} seconds for each of its full levels, at +1 to Targets "
    "meanwhile. To make room, drop a whole program: none can be cut down."
)


def lay_out(sheet: Worksheet, choices: Values, house: Values) -> None:
    freemind = choices["origin"] == "freemind"
    suit, player = tables.SUITS.get(choices["patron_suit"]), choices["player"]
    sheet.tagline(
        tables.ORIGINS[choices["origin"]],
        f"Patron suit: {suit}" if suit else "",
        player and f"Played by {player}",
    )
    attributes(sheet, freemind)
    if freemind:
        stats = ("initiative_cards", "flash_levels", "flash_skills")
        sheet.section("mind", "Initiative and Flash Memory", stats=stats)
        damage(sheet, "", "Body's damage")
        damage(sheet, "persona_", "Persona's damage")
    else:
        sheet.section("mind", "Initiative", stats=("initiative_cards",))
        damage(sheet, "", "Damage")
    skills.section(sheet, choices["skills"])
    if freemind or choices["hacking"]:
        hacking(sheet, choices["hacking"])
    if freemind:
        flash_memory(sheet)
    appearance(sheet, choices, freemind)
    reference(sheet, house, freemind)


def attributes(sheet: Worksheet, freemind: bool) -> None:
    if freemind:
        columns = ("Attribute", "Body", "Persona")
        sheet.section("attributes", "Body and Persona", columns=columns, rows=BODY_AND_PERSONA_ROWS)
    else:
        sheet.section("attributes", "Attributes", columns=("Attribute", "Score"), rows=BODY_ROWS)


def damage(sheet: Worksheet, prefix: str, title: str) -> None:
    rows = []
    for colour, band in tables.BANDS.items():
        stat = sheet.stats[prefix + colour]
        track = sheet.track(stat.key, stat.label, int(stat), colour, fills=True)
        rows.append(Row(stat.key, (colour.capitalize(),), band.meaning, (stat.key,), track))
    sheet.section(f"{prefix}damage", title, columns=("Band", "Boxes", "Marks"), rows=rows)


def hacking(sheet: Worksheet, chosen: list[Values]) -> None:
    rows = []
    for row in chosen:
        if ability := tables.ABILITIES.get(row["name"]):
            cells = (abilities.title(row), str(ability.circle), str(row["level"]))
            rows.append(Row(row["id"], cells, ability.help))
    columns = ("Ability", "Circle", "Level")
    sheet.section(
        "hacking", "Hacking Abilities", columns=columns, rows=rows, empty="No abilities yet."
    )


def flash_memory(sheet: Worksheet) -> None:
    sheet.section(
        "programs",
        "Loaded programs",
        columns=("Program", "Level", "Room taken"),
        empty="Programs are uploaded in play.",
        place="sheet",
    )


def appearance(sheet: Worksheet, choices: Values, freemind: bool) -> None:
    freed = choices["age_freed"] if freemind else None
    body = vitals(choices) + ([f"freed at {freed}"] if freed is not None else [])
    features = [f"{key.capitalize()}: {choices[key]}" for key in FEATURES if choices[key]]
    lines = [" · ".join(body), *features]
    sheet.section("body", "In the real world", text="\n".join(lines), place="sheet")
    if freemind:
        persona = choices["persona"]
        text = f"{' · '.join(vitals(persona))}\n{persona['looks']}".strip()
        sheet.section("persona", "In the Matrix", text=text, place="sheet")


def vitals(body: Values) -> list[str]:
    formats = {"age": "aged {}", "height_cm": "{} cm", "weight_kg": "{} kg"}
    numbers = [text.format(body[key]) for key, text in formats.items() if body[key] is not None]
    return [tables.SEXES[body["sex"]], *numbers] if body["sex"] else numbers


def reference(sheet: Worksheet, house: Values, freemind: bool) -> None:
    lines = [INITIATIVE, DAMAGE[house["band_penalty"]]]
    if freemind:
        barred = ", ".join(house["barred_from_flash"])
        lines.append(f"{UPLOADS} These can't be uploaded: {barred}." if barred else UPLOADS)
    sheet.section("reference", "At the table", text="\n".join(lines), place="sheet", wide=True)

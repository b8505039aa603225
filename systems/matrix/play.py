"""Damage bands and Flash Memory."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError

from systems.fields import Pick, Text, Whole
from systems.matrix import initiative, tables
from systems.names import fold, row_named
from systems.play import Button, Item, Move, Panel, Piece, Play, mark_track
from systems.sheet import Track

PREFIX = {"body": "", "persona": "persona_"}


def board(piece: Piece) -> Iterator[Panel]:
    freemind = piece.build.choices["origin"] == "freemind"
    yield bands(piece, "body")
    if freemind:
        yield bands(piece, "persona")
        yield flash_memory(piece)


def bands(piece: Piece, who: str) -> Panel:
    keys, penalty = band_keys(who), target_penalty(piece, who)
    down = "" if piece.room(keys[-1]) else "every band is full, "
    return Panel(
        who.capitalize(),
        alert=f"{who.capitalize()}: {down}+{penalty} to every Target" if penalty else "",
        tracks=keys,
        buttons=[Button("damage", given={"who": who})],
    )


def band_keys(who: str) -> list[str]:
    return [PREFIX[who] + colour for colour in tables.BANDS]


def target_penalty(piece: Piece, who: str) -> int:
    marked = [key for key in band_keys(who) if piece[key]]
    if piece.build.house_rules["band_penalty"] == "filled":
        return sum(not piece.room(key) for key in marked)
    return len(marked)


def damage(piece: Piece, who: str, amount: int) -> str:
    if band_keys(who)[0] not in piece.sheet.tracks:
        raise ValidationError("Only a Freemind has a Persona.")
    left = amount
    for key in band_keys(who):
        left = piece.mark(key, left)
    return f"{amount} damage to the {who}: +{target_penalty(piece, who)} to every Target."


def mark(piece: Piece, track: Track, amount: int) -> str:
    """Damage always fills the bands in order, whichever + was pressed."""
    if amount < 0:
        return mark_track(piece, track, amount)
    return damage(piece, "persona" if track.key.startswith("persona_") else "body", amount)


def flash_memory(piece: Piece) -> Panel:
    programs = piece.under("program")
    room, slots = free_memory(piece)
    items = [
        Item(
            f"{name} {level}",
            f"Takes {room_taken(piece, name, level)}",
            Button("drop", given={"skill": name}),
        )
        for name, level in programs.items()
    ]
    return Panel(
        "Flash Memory",
        alert="Flash Memory is over its limit: drop a program" if min(room, slots) < 0 else "",
        note=f"Free: {room} of {piece.stat('flash_levels')} levels, "
        f"{slots} of {piece.stat('flash_skills')} skills.",
        items=items,
        buttons=[Button("upload")],
    )


def room_taken(piece: Piece, skill: str, level: int) -> int:
    natural = row_named(piece.build.choices["skills"], skill)
    return max(level - (int(natural["level"]) if natural else 0), 0)


def free_memory(piece: Piece) -> tuple[int, int]:
    programs = piece.under("program")
    used = sum(room_taken(piece, name, level) for name, level in programs.items())
    return piece.stat("flash_levels") - used, piece.stat("flash_skills") - len(programs)


def upload(piece: Piece, skill: str, level: int) -> str:
    if "flash_levels" not in piece.sheet.stats:
        raise ValidationError("Only a Freemind has Flash Memory.")
    if fold(skill) in map(fold, piece.build.house_rules["barred_from_flash"]):
        raise ValidationError(f"{skill} can't be uploaded in this campaign.")
    if not (needed := room_taken(piece, skill, level)):
        raise ValidationError(f"You already know {skill} at level {level} or better.")
    for name in piece.under("program"):
        if fold(name) == fold(skill):
            piece.clear(f"program:{name}")
    room, slots = free_memory(piece)
    if needed > room or slots < 1:
        raise ValidationError(what_to_drop(piece, skill, needed, room))
    piece[f"program:{skill}"] = level
    seconds = level * tables.UPLOAD_SECONDS_A_LEVEL
    free = f"{room - needed} levels are free"
    return f"{skill} {level} uploads in {seconds} s, at +1 to Targets meanwhile. {free}."


def what_to_drop(piece: Piece, skill: str, needed: int, room: int) -> str:
    if needed > (most := piece.stat("flash_levels")):
        return f"{skill} needs {needed} levels, and your Flash Memory holds {most}."
    lack = f"needs {needed} levels, and {room} are free" if needed > room else "needs a free slot"
    enough = [
        n
        for n, level in piece.under("program").items()
        if room + room_taken(piece, n, level) >= needed
    ]
    return f"{skill} {lack}. First drop {' or '.join(enough) or 'more than one program'}."


def drop(piece: Piece, skill: str) -> str:
    if not piece.clear(f"program:{skill}"):
        raise ValidationError(f"{skill} has already been dropped.")
    return f"Dropped {skill}."


WHO = Pick({who: who.capitalize() for who in PREFIX}, "To", initial="body")
SKILL = Text("Skill", required=True)
PLAY = Play(
    board=board,
    mark=mark,
    moves=[
        Move("damage", "Take damage", damage, {"who": WHO, "amount": Whole(1, 999, "Damage")}),
        Move(
            "upload",
            "Upload",
            upload,
            {"skill": SKILL, "level": Whole(1, tables.HIGHEST_LEVEL, "Level")},
        ),
        Move("drop", "Drop", drop, {"skill": SKILL}),
    ],
    gm_board=initiative.board,
    gm_moves=initiative.MOVES,
)

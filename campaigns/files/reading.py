"""Checks a whole file, and holds it ready. Nothing here writes."""

import base64
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO

import msgspec
from django.core.exceptions import ValidationError

from campaigns.characters import portraits
from campaigns.characters.models import Revision
from campaigns.characters.starting import MOST_CHARACTERS
from campaigns.files import shapes, zips
from campaigns.packed import Squeezed
from systems import character_file, json_text
from systems.forms import Values, at
from systems.game import Draft, GameSystem
from systems.grants import Grants
from systems.numbers import Number, exact, from_json
from systems.sheet import Hints, Sheet
from systems.sums import Term, replay

MOST_UNPACKED = 256 * 2**20
LARGEST_NUMBER = 10**100


@dataclass
class Arrival:
    """One character, ready to be saved."""

    """Its choices and grants are squeezed, as a campaign may hold a thousand of these."""

    game: GameSystem
    house_rules: Values
    build: Squeezed
    extras: Values
    portrait: bytes | None
    # Unsaved, by number.
    revisions: dict[int, Revision]
    offered: Draft | None

    @property
    def draft(self) -> Draft:
        choices, grants = msgspec.json.decode(
            self.build.text, type=tuple[Values, Grants], dec_hook=exact
        )
        return Draft(self.game, choices, self.house_rules, grants)


@dataclass
class CampaignArrival:
    game: GameSystem
    heading: Values
    house_rules: Values
    characters: list[Arrival]


def character(content: bytes) -> Arrival:
    data = json_text.parse(content)
    draft = character_file.read(data)
    with at("extras"):
        extras = shapes.EXTRAS.read(character_file.extras(data))
        with at("portrait"):
            portrait = _portrait(extras.pop("portrait"))
        revisions = {}
        for place, row in enumerate(extras.pop("revisions"), 1):
            with at(f"revisions[{place}]"):
                revisions[row["number"]] = _revision(row, draft.game)
        with at("standing"):
            offered = _check_standing(extras["standing"], revisions, draft.game)
    build = Squeezed.of((draft.choices, draft.grants))
    return Arrival(draft.game, draft.house_rules, build, extras, portrait, revisions, offered)


def campaign(content: bytes) -> CampaignArrival:
    with zips.opened(content, MOST_UNPACKED) as archive:
        # Unpacking and zipping again puts everything in a folder, and macOS adds files of its own.
        names = sorted(name for name in archive.namelist() if "__MACOSX" not in name)
        if not (top := next((n for n in names if n.rpartition("/")[2] == "campaign.json"), None)):
            raise ValidationError(
                "This zip has no campaign.json. If it holds characters, unpack it first."
            )
        with at(top):
            arrival = _heading(zips.read(archive, top))
        folder = top.removesuffix("campaign.json") + "characters/"
        files = [name for name in names if name.startswith(folder) and name.endswith(".json")]
        if len(files) > MOST_CHARACTERS:
            raise ValidationError(f"A campaign holds at most {MOST_CHARACTERS} characters.")
        for name in files:
            with at(name):
                arrival.characters.append(found := character(zips.read(archive, name)))
                _check_game(found.draft, arrival.game)
    return arrival


def _heading(content: bytes) -> CampaignArrival:
    data = json_text.parse(content)
    character_file.check_format(data)
    heading = shapes.CAMPAIGN.read(data)
    blank = character_file.read({key: heading[key] for key in ("format", "system", "house_rules")})
    return CampaignArrival(blank.game, heading, blank.house_rules, [])


def _check_game(draft: Draft, game: GameSystem) -> Draft:
    if draft.game is not game:
        raise ValidationError(f"This is for {draft.game.title}, not {game.title}.")
    return draft


def _portrait(text: str) -> bytes | None:
    try:
        picture = base64.b64decode(text)
    except ValueError:
        raise ValidationError("This isn't base64.") from None
    return portraits.develop(BytesIO(picture)) if picture else None


def _revision(row: Values, game: GameSystem) -> Revision:
    with at("character"):
        draft = _check_game(character_file.read(row["character"]), game)
    with at("sheet"):
        sheet = _stored_sheet(row["sheet"], draft.sheet) if row["sheet"] else draft.sheet
    return Revision(
        number=row["number"],
        made_at=row["made_at"],
        choices=Squeezed.of(draft.choices),
        data_version=game.data_version,
        house_rules=draft.house_rules,
        grants=Squeezed.of(draft.grants),
        sheet=Squeezed.of(msgspec.structs.replace(sheet, hints=Hints())),
    )


def _stored_sheet(data: Values, today: Sheet) -> Sheet:
    """Today's sheet with the approved numbers, so that an upgrade between sites alters none."""
    try:
        stored = from_json(data, Sheet)
        adds_up = all(_total(stat.terms) == stat.value for stat in stored.stats.values())
        adds_up &= all(_total(each.terms) == each.total for each in stored.budgets.values())
        text = msgspec.json.encode(stored, enc_hook=str)
    except (msgspec.ValidationError, ArithmeticError, KeyError, TypeError, ValueError) as error:
        raise ValidationError(f"This isn't a whole sheet: {error}") from None
    if b"\\u0000" in text or not adds_up:
        raise ValidationError("Its numbers don't follow from their sums.")
    kept = {
        name: {
            key: getattr(stored, name).get(key, now) for key, now in getattr(today, name).items()
        }
        for name in ("stats", "budgets", "purchases", "tracks")
    }
    return msgspec.structs.replace(today, **kept)


def _total(terms: Iterable[Term]) -> Number:
    total: Number = 0
    for term in terms:
        total = replay([term], total)
        if max(abs(total.numerator), total.denominator) > LARGEST_NUMBER:
            raise OverflowError("a number in it is far too large.")
    return total


def _check_standing(
    standing: Values, revisions: dict[int, Revision], game: GameSystem
) -> Draft | None:
    for name in ("approved", "submitted", "sent_back"):
        if standing[name] and standing[name] not in revisions:
            raise ValidationError(f"The {name} revision, {standing[name]}, isn't in the file.")
    with at("offered"):
        return (
            _check_game(character_file.read(standing["offered"]), game)
            if standing["offered"]
            else None
        )

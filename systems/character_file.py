"""The character file: one format for export, import and `chargen sheet`."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError

from systems.fields import Amount, Field, Pick, Text, Whole
from systems.forms import Form, Group, Rows, Values, at
from systems.game import Draft, GameSystem
from systems.grants import Adjustment, Award, Grants, Waiver
from systems.names import as_key, unknown
from systems.numbers import for_file
from systems.play import MOST_MARKED
from systems.registry import games
from systems.sheet import Purchase, Sheet

FORMAT = 1
MOST_GRANTS = 5000


class Passed(Field):
    """An object that is checked later, once the game is known."""

    json_types = (dict,)
    expected = "an object"


class PaidLevel(Field):
    json_types = (int, dict)
    expected = "a whole number, or an object of them"
    level = Whole(-(10**6), 10**6)

    def to_python(self, value: Any) -> Any:
        if isinstance(value, int):
            return self.level.read(value)
        return {key: n if isinstance(n, bool) else self.level.read(n) for key, n in value.items()}


class AdjustmentForm(Form):
    stat = Text(max_length=200)
    budget = Text()
    amount = Amount()
    reason = Text(max_length=200, initial="Adjustment")


class AwardForm(Form):
    budget = Text()
    amount = Amount()
    note = Text(max_length=200)


class WaiverForm(Form):
    rule = Text()
    reason = Text(max_length=200)


class PaidForm(Form):
    path = Text(max_length=200)
    budget = Text()
    label = Text(max_length=400)
    cost = Amount()
    level = PaidLevel()


class FileForm(Form):
    format = Whole(1, FORMAT)
    system = Text()
    data_version = Whole(1, 9999)
    name = Text()
    choices = Passed(initial={})
    house_rules = Passed(initial={})
    stage = Pick({"creation": "Creation", "advancement": "Advancement"}, initial="creation")
    adjustments = Rows(AdjustmentForm, noun="adjustment", most=MOST_GRANTS)
    awards = Rows(AwardForm, noun="award", most=MOST_GRANTS)
    waivers = Rows(WaiverForm, noun="waiver", most=MOST_GRANTS)
    paid = Rows(PaidForm, noun="price", most=4 * MOST_GRANTS)
    stored = Whole(0, MOST_MARKED)
    # What only a site can use, such as the portrait. `chargen sheet` passes over it.
    extras = Passed(initial={})


FILE = Group(FileForm)


def extras(data: Any) -> Any:
    """The part of a file that `read` has accepted and passed over."""
    return next((value for key, value in data.items() if as_key(key) == "extras"), {})


def read(data: Any) -> Draft:
    """The character in a parsed file."""
    check_format(data)
    file = FILE.read(data)
    game = _game(file)
    with at("choices"):
        choices = game.form.read(_upgraded(game, file))
    with at("house_rules"):
        house_rules = game.all_house_rules(game.house_form.read_given(file["house_rules"]))
        for error in game.judge_house_rules(house_rules).errors:
            raise ValidationError(error.message)
    choices["name"] = file["name"] or choices["name"]
    plain = Draft(game, choices, house_rules, Grants())
    return Draft(game, choices, house_rules, _grants(file, plain))


def write(draft: Draft) -> Values:
    game, grants = draft.game, draft.grants
    return {
        "format": FORMAT,
        "system": game.key,
        "data_version": game.data_version,
        "name": draft.choices["name"],
        "choices": {
            key: value for key, value in game.form.write(draft.choices).items() if key != "name"
        },
        "house_rules": game.changed_house_rules(draft.house_rules),
        "stage": grants.stage,
        "adjustments": _rows(grants.adjustments),
        "awards": _rows(grants.awards),
        "waivers": _rows(grants.waivers),
        "paid": [{"path": path, **_rows([paid])[0]} for path, paid in grants.paid.items()],
        "stored": grants.stored,
    }


def results(sheet: Sheet) -> Values:
    """What `chargen sheet --json` prints."""
    return {
        "legal": sheet.legal,
        "stats": {key: stat.word or for_file(stat.value) for key, stat in sheet.stats.items()},
        "budgets": {
            key: {"spent": for_file(budget.spent), "total": for_file(budget.total)}
            for key, budget in sheet.budgets.items()
        },
        "problems": [
            {"field": problem.field, "severity": problem.severity, "message": problem.message}
            for problem in sheet.problems
        ],
    }


def check_format(data: Any) -> None:
    """Before anything else, since a newer file may have keys that we would call misspelt."""
    FILE.check_type(data)
    given = {as_key(key): value for key, value in data.items()}
    if type(version := given.get("format")) is int and version > FORMAT:
        raise ValidationError(
            f"format: This file is format {version}, and this Chargen reads up to {FORMAT}. "
            "Upgrade Chargen to open it."
        )
    for key in ("format", "system"):
        if key not in given:
            raise ValidationError(f"This is not a character file: it has no “{key}”.")


def _game(file: Values) -> GameSystem:
    with at("system"):
        if not (game := games().get(file["system"].casefold())):
            raise unknown(file["system"], games(), "an installed game")
    if file["data_version"] > game.data_version:
        raise ValidationError(f"data_version: This file needs a newer version of {game.title}.")
    return game


def _upgraded(game: GameSystem, file: Values) -> Values:
    try:
        return game.upgrade(file["choices"], file["data_version"])
    except (LookupError, TypeError, AttributeError):
        message = f"These don't have the shape of data version {file['data_version']}."
        raise ValidationError(message) from None


def _grants(file: Values, plain: Draft) -> Grants:
    for name, needed in [("adjustments", "amount"), ("awards", "amount"), ("paid", "cost")]:
        for number, row in enumerate(file[name], 1):
            with at(f"{name}[{number}]"):
                if row[needed] is None:
                    raise ValidationError(f"“{needed}” is missing.")
                if name != "paid":
                    _aim(row, plain)
    return Grants(
        stage=file["stage"],
        stored=file["stored"],
        adjustments=tuple(Adjustment(**row) for row in file["adjustments"]),
        awards=tuple(Award(**row) for row in file["awards"]),
        waivers=tuple(Waiver(**row) for row in file["waivers"]),
        paid={
            row["path"]: Purchase(row["budget"], row["label"], row["cost"], row["level"])
            for row in file["paid"]
        },
    )


def _aim(row: Values, plain: Draft) -> None:
    """Check that a grant names one stat or budget of this game, and tidy that name."""
    if bool(row.get("stat")) == bool(row["budget"]):
        raise ValidationError("Name one stat or one budget." if "stat" in row else "Name a budget.")
    kind = "budget" if row["budget"] else "stat"
    if kind == "stat" and row["amount"].denominator != 1:
        raise ValidationError("A stat is adjusted by a whole number.")
    # A stat with a colon in its key belongs to one row, which may since have been removed.
    if ":" in row[kind]:
        return
    row[kind] = as_key(row[kind])
    if row[kind] not in (known := _targets(plain.sheet, kind)):
        known |= _targets(plain.game.draft().sheet, kind)
        if row[kind] not in known:
            raise unknown(row[kind], sorted(known), f"a {kind} that can be added to")


def _targets(sheet: Sheet, kind: str) -> set[str]:
    if kind == "budget":
        return set(sheet.budgets)
    return {key for key, stat in sheet.stats.items() if not stat.word}


def _rows(grants: Iterable[Any]) -> list[Values]:
    return [
        {
            key: for_file(value) if key in ("amount", "cost") else value
            for key in grant.__struct_fields__
            if (value := getattr(grant, key)) not in ("", None)
        }
        for grant in grants
    ]

import re
from fractions import Fraction
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from systems import changes, registry
from systems.comparison import compare_builds
from systems.dice import Throw
from systems.fields import Amount
from systems.numbers import show
from systems.sums import ROUND_DOWN, ROUND_NEAREST, ROUND_UP, divided_by, plus, replay
from systems.testing import generate

ROOT = Path(__file__).parents[2]
quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)
games, seeds = st.sampled_from(list(registry.games())).map(registry.game), st.integers(0, 999)


@pytest.mark.parametrize(
    ("halves", "down", "nearest", "up"), [(5, 2, 3, 3), (7, 3, 4, 4), (6, 3, 3, 3), (-1, -1, 0, 0)]
)
def test_halves_round_as_named(halves, down, nearest, up):
    roundings = (ROUND_DOWN, ROUND_NEAREST, ROUND_UP)
    assert [replay([plus(halves, ""), divided_by(2), each]) for each in roundings] == [
        down,
        nearest,
        up,
    ]


@pytest.mark.parametrize("typed", ["2½", "2.5", "2,5", " +2 1/2 "])
def test_a_half_is_exact_however_it_is_typed(typed):
    assert Amount().clean(typed) == Fraction(5, 2)
    assert show(Amount().clean(typed)) == "2½"


@pytest.mark.parametrize("typed", ["1,000", "0.33", "NaN", "1e99"])
def test_an_amount_that_is_unclear_or_inexact_is_refused(typed):
    with pytest.raises(ValidationError):
        Amount().clean(typed)


@pytest.mark.parametrize(
    ("typed", "meant"), [("2D6 + 8", "2d6+8"), ("d%", "1d100"), ("1d4−1", "1d4-1"), ("17", "17")]
)
def test_dice_are_read_as_people_write_them(typed, meant):
    assert str(Throw.parse(typed)) == meant


@quick
@given(games, seeds, seeds)
def test_the_changes_between_any_two_characters_lead_there_and_back(game, first, second):
    old, new = (generate.character(game, seed).choices for seed in (first, second))
    made = list(changes.between(game.form, old, new))
    assert (changes.apply(old, made), changes.revert(new, made)) == (new, old)


@quick
@given(games, seeds, seeds)
def test_the_costs_in_a_review_add_up_to_the_change_in_the_budgets(game, first, second):
    old, new = (generate.character(game, seed) for seed in (first, second))
    lines = compare_builds(game.form, old.choices, old.sheet, new.choices, new.sheet).choices
    before, after = (sum(b.spent for b in each.sheet.budgets.values()) for each in (old, new))
    assert sum(line.cost for line in lines) == after - before


@pytest.mark.parametrize(
    ("name", "value", "fault"),
    [
        ("mine", "no_such_package.apps:game", "ModuleNotFoundError"),
        ("mine", "systems.west.tables:TRAITS", "must name a GameSystem, not a dict"),
        (
            "mine",
            "systems.west.apps:game",
            "its key is “west”, but its entry point is named “mine”",
        ),
    ],
)
def test_a_plugin_that_is_declared_wrongly_is_named_with_its_fault(monkeypatch, name, value, fault):
    monkeypatch.setattr(registry, "entry_points", lambda group: [EntryPoint(name, value, group)])
    with pytest.raises(registry.PluginError, match=f"“{name}”.*{fault}"):
        registry.games.__wrapped__()


def test_no_game_uses_the_orm_and_nothing_outside_its_folder_names_it():
    kit = [path.read_text() for path in (ROOT / "systems").rglob("*.py")]
    assert not any("django.db" in text for text in kit)
    shared = [
        p
        for top in ("campaigns", "chargen_site", "templates", "static")
        for p in (ROOT / top).rglob("*")
    ]
    sources = [
        p
        for p in [*shared, *(ROOT / "systems").glob("*.py")]
        if p.suffix in (".py", ".html", ".css", ".js", ".typ")
    ]
    named = re.compile(rf"\b({'|'.join(registry.games())})\b", re.I)
    assert [path for path in sources if named.search(path.read_text())] == []

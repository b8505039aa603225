"""What every game must do, as properties over generated characters."""

import copy
import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from numbers import Rational
from pathlib import Path
from random import Random
from typing import ClassVar

import msgspec

from systems import changes, character_file, edits, paths
from systems.declaration import faults
from systems.dice import Dice
from systems.fields import Flag, Whole
from systems.forms import Rows
from systems.game import Draft, GameSystem
from systems.grants import Adjustment, Grants
from systems.memory import Memory
from systems.numbers import Number, from_json, to_json
from systems.sheet import Hints, Sheet
from systems.sums import replay
from systems.testing import generate
from systems.undo import Trail

generated = cache(generate.character)


class GameContract:
    """Subclass this under a name that starts with Test, set `game` and `frozen`, and run pytest."""

    game: ClassVar[GameSystem]
    # A file written once by `freeze`, and kept with the game's tests.
    frozen: ClassVar[Path]
    seeds: ClassVar[range] = range(24)

    def characters(self) -> Iterator[Draft]:
        """Each generated character and then, if it is legal, its edits after approval."""
        for seed in self.seeds:
            yield (draft := generated(self.game, seed))
            if draft.sheet.legal:
                draft, random = approved(draft), Random(seed)
                for _ in range(6):
                    draft = generate.edit(draft, random)
                yield draft

    def test_it_is_declared_properly(self) -> None:
        assert list(faults(self.game.key, self.game)) == []

    def test_every_number_is_exact(self) -> None:
        for draft in self.characters():
            sheet = draft.sheet
            numbers = [stat.value for stat in sheet.stats.values()]
            numbers += [
                n for budget in sheet.budgets.values() for n in (budget.spent, budget.total)
            ]
            assert all(isinstance(number, Rational) for number in numbers)

    def test_the_order_of_purchases_does_not_matter(self) -> None:
        for draft in self.characters():
            choices = draft.choices
            for path, field in reversed(list(generate.controls(self.game.form, choices))):
                if isinstance(field, Rows):
                    choices = paths.put(choices, path, paths.get(choices, path)[::-1])
            assert spending(replace(draft, choices=choices)) == spending(draft)

    def test_undo_restores_everything_and_redo_repeats_it(self) -> None:
        for seed, draft in enumerate(self.characters()):
            after = generate.edit(draft, Random(seed))
            if made := list(changes.between(self.game.form, draft.choices, after.choices)):
                undone, trail = Trail().after(made).undo(after.choices)
                assert replace(draft, choices=undone).sheet == draft.sheet
                assert trail.redo(undone)[0] == after.choices

    def test_a_sheet_depends_on_nothing_but_its_inputs(self) -> None:
        for draft in self.characters():
            before = copy.deepcopy((draft.choices, draft.house_rules))
            assert replace(draft, memory=Memory()).sheet == draft.sheet
            assert (draft.choices, draft.house_rules) == before

    def test_what_is_remembered_between_edits_changes_nothing(self) -> None:
        for seed, draft in enumerate(self.characters()):
            random = Random(seed)
            for _ in range(4):
                draft = generate.edit(draft, random)
                assert draft.sheet == replace(draft, memory=Memory()).sheet

    def test_the_price_shown_is_the_price_charged(self) -> None:
        for draft in self.characters():
            for path, price in draft.sheet.hints.prices.items():
                if path not in draft.sheet.hints.hidden and (after := one_more(draft, path)):
                    assert cost_at(after, path) - cost_at(draft, path) == price, path

    def test_replaying_an_explanation_gives_its_value(self) -> None:
        for draft in self.characters():
            for stat in draft.sheet.stats.values():
                assert replay(stat.terms) == stat.value, stat.key

    def test_approval_creates_no_points_and_moves_no_stat(self) -> None:
        for draft in self.characters():
            if draft.sheet.legal:
                after = approved(draft)
                assert after.sheet.budgets == draft.sheet.budgets
                assert after.sheet.stats == draft.sheet.stats
                assert after.sheet.errors == []

    def test_any_draft_is_kept_whole_and_each_error_points_at_a_choice(self) -> None:
        for draft in self.characters():
            kept = character_file.read(json.loads(json.dumps(character_file.write(draft))))
            assert kept.choices == draft.choices
            assert character_file.results(kept.sheet) == character_file.results(draft.sheet)
            known = {*self.game.form.fields, *draft.sheet.budgets, *self.game.action_by_key}
            assert {error.field.split(".")[0] for error in draft.sheet.errors} <= known

    def test_a_sheet_is_stored_and_drawn_whole(self) -> None:
        for draft in self.characters():
            sheet = msgspec.structs.replace(draft.sheet, hints=Hints())
            assert to_json(from_json(to_json(sheet), Sheet).stats) == to_json(sheet.stats)
            for section in sheet.sections:
                assert {
                    *section.stats,
                    *(key for row in section.rows for key in row.stats if key),
                } <= sheet.stats.keys()
                assert {
                    *section.tracks,
                    *(row.track for row in section.rows if row.track),
                } <= sheet.tracks.keys()

    def test_an_adjustment_is_explained_and_costs_nothing(self) -> None:
        draft = generated(self.game, 0)
        for key in (key for key, stat in draft.sheet.stats.items() if not stat.word):
            for amount in (-1000, 1, 1000):
                charm = Adjustment(stat=key, amount=amount, reason="A charm")
                after = replace(draft, grants=Grants(adjustments=(charm,)))
                assert "A charm" in [term.label for term in after.sheet.stats[key].terms]
                assert spending(after) == spending(draft), key

    def test_frozen_characters_give_the_same_sheets(self) -> None:
        frozen = [json.loads(line) for line in self.frozen.read_text("utf-8").splitlines()]
        assert frozen
        for each in frozen:
            now = character_file.results(character_file.read(each["character"]).sheet)
            assert {key: now["stats"].get(key) for key in each["stats"]} == each["stats"]
            assert (now["budgets"], now["legal"]) == (each["budgets"], each["legal"])

    def test_finish_for_me_makes_a_whole_legal_character(self) -> None:
        for seed, choices in enumerate([*self.game.demo, *[{}] * 8]):
            finished = self.game.finish(self.game.draft(choices), Dice(seed))
            assert finished.sheet.errors == []
            assert finished.choices["name"]

    def test_finish_for_me_keeps_what_was_chosen_and_breaks_no_rule(self) -> None:
        blank = self.game.draft()
        for seed in self.seeds:
            draft, random = blank, Random(seed)
            for _ in range(8):
                if broken(tried := generate.edit(draft, random)) <= broken(blank):
                    draft = tried
            finished = self.game.finish(draft, Dice(seed))
            assert finished.sheet.errors == [], draft.choices
            for change in changes.between(self.game.form, draft.choices, finished.choices):
                assert is_addition(self.game, change), change


def approved(draft: Draft) -> Draft:
    grants = msgspec.structs.replace(draft.grants, stage="advancement", paid=draft.sheet.purchases)
    return replace(draft, grants=grants)


def spending(draft: Draft) -> dict[str, Number]:
    return {key: budget.spent for key, budget in draft.sheet.budgets.items()}


def cost_at(draft: Draft, path: str) -> Number:
    """What is paid for this choice, or for the row that it is part of."""
    bought = draft.sheet.purchases.items()
    return sum(
        each.cost for key, each in bought if paths.within(key, path) or paths.within(path, key)
    )


def broken(draft: Draft) -> set[tuple[str, str]]:
    return {(error.field, error.rule) for error in draft.sheet.errors}


def one_more(draft: Draft, path: str) -> Draft | None:
    field = paths.field_at(draft.game.form, path)
    if isinstance(field, Rows):
        name = "Something new" if "name" in field.row.fields else ""
        return replace(
            draft,
            choices=edits.add_row(
                draft.game.form, draft.choices, path, "new", name, draft.house_rules
            ),
        )
    if isinstance(field, Whole):
        return draft.put(path, draft.get(path) + 1)
    return draft.put(path, True) if isinstance(field, Flag) else None


def is_addition(game: GameSystem, change: changes.Change) -> bool:
    """Filling a blank, moving off a default, or going up."""
    fields = paths.fields_along(game.form, change.path)
    if any(field.server or field.scratch for field in fields) or not change.before:
        return True
    went_up = isinstance(change.before, int) and change.after > change.before
    return bool(went_up or change.before == fields[-1].default())


def freeze(game: GameSystem, file: Path) -> None:
    """Record some characters and their numbers today, for every later version to match."""
    drafts = [generate.character(game, seed) for seed in range(6)]
    with file.open("x", encoding="utf-8") as out:
        for draft in [*drafts, approved(drafts[0])]:
            results = character_file.results(draft.sheet)
            del results["problems"]
            print(json.dumps({"character": character_file.write(draft), **results}), file=out)

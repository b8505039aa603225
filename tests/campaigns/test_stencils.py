from dataclasses import replace
from random import Random

from campaigns.live.page import Page
from systems.forms import Rows
from systems.memory import Memory
from systems.testing import generate
from tests.conftest import every_game
from tests.veterans import veteran_draft


def lists(form, values, house_rules, sheet):
    page = Page(form, values, house_rules, sheet, {}, None)
    paths = (path for path, field in generate.controls(form, values) if isinstance(field, Rows))
    return [page.control(path) for path in paths]


def assert_drawn_as_row_by_row(found):
    for rows in found:
        assert rows.draw_rows() == "".join(row.placed() for row in rows.children())


@every_game
def test_a_veterans_lists_and_sheet_are_as_if_nothing_were_remembered(game):
    draft, random = veteran_draft(game, 3, 60), Random(3)
    for _ in range(40):
        draft = generate.edit(draft, random)
        assert draft.sheet == replace(draft, memory=Memory()).sheet
        assert_drawn_as_row_by_row(lists(game.form, draft.choices, draft.house_rules, draft.sheet))


@every_game
def test_so_are_the_tables_of_house_rules(game):
    rules = game.default_house_rules
    assert_drawn_as_row_by_row(lists(game.house_form, rules, rules, game.judge_house_rules(rules)))


def test_a_rows_words_stay_text(game):
    draft = game.draft({"skills": [{"name": "Plain"}, {"name": '"><b>\x01{0}'}, {"name": ""}]})
    found = lists(game.form, draft.choices, draft.house_rules, draft.sheet)
    assert_drawn_as_row_by_row(found)
    assert 'value="&#34;&gt;&lt;b&gt;{0}"' in found[0].draw_rows()

from campaigns.drawing import dom_id, macros
from campaigns.printing import plain_text, sections
from campaigns.printing.packet import Copy
from campaigns.sheet_rows import draw_rows
from systems.grants import Adjustment, Grants
from systems.sheet import Row, Section
from systems.testing import generate
from tests.conftest import every_game


@every_game
def test_stencilled_rows_are_just_as_the_template_draws_them(game):
    hostile = {"skills": [{"name": "<b>{0}</b> & {"}]} if "skills" in game.form.fields else {}
    charm = Grants(
        adjustments=tuple(Adjustment(stat=s, amount=1, reason="{1}") for s in ("size", "awe"))
    )
    drafts = [game.draft(hostile, grants=charm), *(generate.character(game, n) for n in range(8))]
    for sheet in (draft.sheet for draft in drafts):
        for section in sheet.sections:
            ids = (dom_id("row", section.key, row.key) for row in section.rows)
            drawn = map(
                macros("sheets/parts.html").row, section.rows, [sheet] * len(section.rows), ids
            )
            assert draw_rows(section, sheet, "") == "".join(drawn)


def test_a_blank_stat_key_is_an_empty_cell_on_screen_on_paper_and_in_text(game):
    sheet = game.draft().sheet
    section = Section("odd", "Odd", rows=[Row("r", ("Gap",), stats=("", "stress"))])
    sheet.sections[:] = [section]
    assert "<td></td><td><button" in draw_rows(section, sheet, "")
    assert sections.drawn(section, Copy(sheet), {})["rows"][0]["values"] == ["", "8"]
    assert "Gap    8" in plain_text.render(sheet)

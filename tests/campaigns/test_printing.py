import re
from io import BytesIO
from urllib.parse import unquote

import pytest
from pypdf import PdfReader

from tests.campaigns.characters.test_editing import picture
from tests.conftest import every_game, fresh
from tests.veterans import seat_draft, veteran_draft


def pdf(response):
    assert response["Content-Type"] == "application/pdf"
    return PdfReader(BytesIO(response.getvalue()))


def text(reader):
    return "\n".join(page.extract_text() for page in reader.pages)


def letters(words):
    return re.sub(r"[\s\u00ad\u200b-]", "", words).casefold()


@every_game
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_starting_character_fits_its_pages(table, paper):
    most = 2 if table.game.key in ("t13", "lifepath") else 1
    for character in (table.approved(**table.game.demo[0]), table.approved(2), table.approved(3)):
        assert len(pdf(table.owner.get("character_pdf", character, paper=paper)).pages) <= most


@every_game
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_all_of_the_largest_characters_text_is_printed(table, paper):
    draft = veteran_draft(table.game, 1).put("possessions", "x" * 400 + " and the last word")
    character = seat_draft(draft, table.campaign, table.owner.player, table.gm.player)
    printed = letters(text(pdf(table.owner.get("character_pdf", character, paper=paper))))
    rows = [row.cells[0] for section in draft.sheet.shown_sections for row in section.rows]
    paragraphs = [each[:40] for each in draft.choices["history"].split("\n\n")]
    assert [
        each for each in [*rows, *paragraphs, "and the last word"] if letters(each) not in printed
    ] == []


@pytest.mark.parametrize("name", ["Łucja Żółć", "Жанна Ωμέγα", "#import $x$ <b>", '"../a\\b"'])
def test_any_name_prints_as_typed_and_downloads(table, name):
    response = table.owner.get("character_pdf", table.blank(name=name))
    assert letters(name) in letters(text(pdf(response)))
    filename = unquote(response["Content-Disposition"].partition("filename")[2])
    assert re.search(r"\w+", name)[0] in filename
    assert not set(filename) & set("/\\<")


def test_a_glyph_with_no_font_is_reported(table):
    character = table.blank(name="Ada \U0010fffd")
    assert "font" in text(pdf(table.owner.get("character_pdf", character)))
    assert "font" in table.owner.read("sheet", character).partition('class="messages"')[2][:300]


def test_a_draft_is_stamped_and_an_approved_sheet_names_its_revision(table):
    character = table.approved()
    approved, draft = (
        text(pdf(table.owner.get("character_pdf", character, of=of))) for of in ("", "draft")
    )
    assert "Revision 1" in approved
    assert "notapproved" not in letters(approved)
    assert "notapproved" in letters(draft)


def test_the_party_packet_has_bookmarks_a_screen_and_fresh_paper_for_each(table):
    table.approved(name="Ada"), table.approved(2, name="Bea"), table.blank(name="Cyd")
    table.blank(name="Dot")
    reader = pdf(table.gm.get("party_pdf", table.campaign, gm_screen="", double_sided=""))
    starts = {
        each.title: reader.get_destination_page_number(each)
        for each in reader.outline
        if hasattr(each, "title")
    }
    assert starts == {"Master’s screen": 0, "Ada": 2, "Bea": 4, "Cyd": 6, "Dot": 8}


def test_a_selection_prints_only_those_ticked(table):
    ada, _ = table.approved(name="Ada"), table.approved(2, name="Beatrix")
    printed = letters(
        text(pdf(table.gm.get("party_pdf", table.campaign, selection="", characters=[ada.pk])))
    )
    assert "ada" in printed
    assert "beatrix" not in printed


@every_game
def test_a_blank_sheet_has_the_games_headings_and_no_name(table):
    printed = letters(text(pdf(table.gm.get("party_pdf", table.campaign, blank=""))))
    assert letters(table.game.draft().sheet.shown_sections[0].title) in printed
    assert "unnamed" not in printed


def test_pencil_mode_leaves_changing_values_blank_and_the_sums_show_adjustments(table):
    character = table.approved()
    table.gm.do("adjust", character, id="a", target="stat:dodge", amount="1", reason="Snake oil")
    assert "100 of 100" in text(pdf(table.owner.get("character_pdf", character)))
    assert "Snake oil" in text(pdf(table.owner.get("character_pdf", character)))
    assert "100 of 100" not in text(pdf(table.owner.get("character_pdf", character, pencil="")))
    assert "Reflexes rank" in text(pdf(table.owner.get("character_pdf", character, sums="")))


def test_the_portrait_is_printed(table):
    character = table.blank()
    table.owner.do("change_portrait", character, portrait=picture())
    assert b"/DCTDecode" in table.gm.get("party_pdf", table.campaign).getvalue()


def test_the_paper_size_is_remembered(table):
    character = table.blank()
    table.owner.get("character_pdf", character, paper="Letter")
    assert fresh(table.owner.player).paper == "letter"
    assert pdf(table.owner.get("character_pdf", character)).pages[0].mediabox.width == 612


@pytest.mark.parametrize("game", ["matrix"], indirect=True)
def test_the_browsers_language_changes_no_number(table):
    character = table.approved(hacking=[{"name": "Leap", "level": 1}])
    seen = set()
    for language in ("en", "de", "fr"):
        table.owner.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        page = table.owner.read("explain", character, budget="hacking")
        printed = text(pdf(table.owner.get("character_pdf", character, sums="")))
        seen.add((page, printed, table.owner.get("export_character", character).getvalue()))
    assert len(seen) == 1


def test_printing_is_rate_limited(table, settings):
    settings.ACCOUNT_RATE_LIMITS = {"print": "1/m/user"}
    character = table.blank()
    assert [table.owner.get("character_pdf", character).status_code for _ in range(2)] == [200, 429]

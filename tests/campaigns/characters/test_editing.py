from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.characters import portraits
from tests.conftest import fresh


def test_a_spend_is_saved_and_answers_with_only_what_changed(table, django_assert_max_num_queries):
    character = table.blank()
    edit = {"verb": "set", "path": "traits.fortitude", "value": "3", "seen": character.version}
    with django_assert_max_num_queries(6 + 2):  # Two are this test's own savepoint.
        reply = table.owner.post("spend", character, "traits", **edit).text
    assert fresh(character).choices["traits"]["fortitude"] == 3
    assert "concussion_threshold" in reply
    assert "traits.strength" not in reply


def test_the_box_being_typed_in_is_never_sent_back(table):
    assert "<textarea" not in table.owner.set(table.blank(), "history", "Born in").text


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("traits.essence", "6", "from 1 to 5, not 6"),
        ("traits.essence", "many", "whole number"),
        ("traits.luck", "1", "no field called"),
        ("traits", "1", "one part at a time"),
        ("skills.gone.level", "2", "removed"),
        ("name", "x" * 121, "121 characters"),
    ],
)
def test_a_bad_edit_names_its_cause_and_changes_nothing(table, path, value, cause):
    character = table.blank()
    reply = table.owner.edit(character, "set", path, value)
    assert (reply.status_code, fresh(character).version) == (422, character.version)
    assert cause in reply.text


def test_two_tabs_merge_different_fields_and_the_stale_one_catches_up(table):
    character = table.blank()
    table.owner.set(character, "traits.strength", "4")
    reply = table.owner.edit(
        character, "set", "traits.essence", "2", "traits", seen=character.version
    )
    traits = fresh(character).choices["traits"]
    assert (traits["strength"], traits["essence"]) == (4, 2)
    assert 'name="traits.strength" value="4" checked' in reply.text


def test_overwriting_another_tabs_text_is_said_and_can_be_undone(table):
    character = table.blank()
    table.owner.set(character, "history", "From the first tab")
    reply = table.owner.edit(character, "set", "history", "From the second", was="")
    assert "From the first tab" in reply.text
    table.owner.edit(character, "undo")
    assert fresh(character).choices["history"] == "From the first tab"


def test_an_edit_that_is_sent_twice_counts_once(table):
    character = table.blank()
    for _ in range(2):
        table.owner.edit(character, "add", "skills", "Steal", row="abc")
    assert len(fresh(character).choices["skills"]) == 1
    table.owner.set(character, "skills.abc.level", "2")
    seen = fresh(character).version
    assert [table.owner.edit(character, "undo", seen=seen).status_code for _ in range(2)] == [
        200,
        422,
    ]
    assert fresh(character).choices["skills"][0]["level"] == 1


def test_finish_for_me_is_one_step_to_undo_and_redo(table):
    character = table.blank(name="Ada")
    table.owner.edit(character, "do", "finish")
    finished = fresh(character)
    assert finished.draft.sheet.budgets["points"].left == 0
    table.owner.edit(character, "undo")
    assert fresh(character).choices == character.choices
    table.owner.edit(character, "redo")
    assert fresh(character).choices == finished.choices


def test_lowering_a_prerequisite_keeps_and_flags_what_depended_on_it(table):
    character = table.blank(traits={"strength": 3}, special_edges={"size": 1})
    table.owner.set(character, "traits.strength", "1")
    assert fresh(character).choices["special_edges"]["size"] == 1
    assert "Size 5 can't take an edge" in table.owner.post("submit", character).refusal


def test_a_poll_has_news_only_after_a_change(table):
    character = table.blank()
    poll = {"seen": character.version}
    assert table.owner.get("builder_news", character, "story", **poll).status_code == 204
    table.gm.set(character, "history", "A secret past.")
    assert "A secret past." in table.owner.get("builder_news", character, "story", **poll).text


def test_a_gms_edits_are_logged_under_their_name_and_typing_is_one_line(table):
    character = table.blank()
    for text in ("Bo", "Born late"):
        table.gm.set(character, "history", text)
    [event] = character.events.filter(actor=table.gm.player)
    assert (event.deed, event.note) == ("changed History", "History: – → Born late")


def test_markup_stays_text(table):
    attack = "<script>alert(1)</script>"
    character = table.approved(name=attack, history=attack, skills=[{"name": attack}])
    table.owner.do("comment", character, path="name", text=attack)
    pages = [
        table.gm.read(name, character)
        for name in ("sheet", "review", "history", "play", "desk", "compare")
    ]
    pages += [
        table.gm.read("builder", character, "skills"),
        table.gm.read("campaign", table.campaign),
    ]
    assert not any(attack in page for page in pages)


def picture(size=(300, 200), **options):
    image, file = Image.new("RGB", size, "red"), BytesIO()
    image.paste("blue", (0, 0, size[0] // 2, size[1]))
    image.save(file, "JPEG", **options)
    return SimpleUploadedFile("me.jpg", file.getvalue())


def test_a_portrait_is_turned_upright_and_loses_its_metadata(table):
    character, exif = table.blank(), Image.Exif()
    exif.update({0x0112: 6, 0x010E: "My home address"})
    table.owner.do("change_portrait", character, portrait=picture(exif=exif, comment=b"My home"))
    content = table.fellow.get("portrait", character).content
    image = Image.open(BytesIO(content))
    assert b"My home" not in content
    assert image.getpixel((400, 10))[2] > 200 > image.getpixel((10, 590))[2]


def test_a_bad_portrait_names_its_cause(table, monkeypatch):
    character, text = table.blank(), SimpleUploadedFile("me.jpg", b"<svg/>")
    assert (
        "isn't a whole JPEG"
        in table.owner.post("change_portrait", character, portrait=text).refusal
    )
    monkeypatch.setattr(portraits, "MOST_PIXELS", 100)
    assert (
        "megapixels" in table.owner.post("change_portrait", character, portrait=picture()).refusal
    )

"""Run by test_tutorial.py, in a process that has the tutorial's game installed."""

from campaigns.characters.models import Character
from tests.campaigns.test_printing import pdf, text
from tests.conftest import fresh, only


@only("lantern")
def test_it_is_built_approved_played_and_printed(table):
    assert "Lantern" in table.gm.read("new_campaign")
    table.owner.do("add_character", table.campaign)
    character = Character.objects.get()
    assert "Standing your ground." in table.owner.read("builder", character, "virtues")
    table.owner.set(character, "virtues.nerve", "3")
    assert fresh(character).draft.sheet.stats["flame"].value == 6
    table.owner.edit(character, "do", "finish")
    table.owner.do("submit", character)
    table.approve(character)
    assert "Oil:" in table.owner.move(character, "mark", "track=oil&amount=1").text
    assert "REACH" in text(pdf(table.gm.get("party_pdf", table.campaign)))

"""A GM and a player, in two browsers at once. What one does reaches the other in five seconds."""

from playwright.sync_api import expect

from campaigns import impacts
from tests.browser.driving import DESKTOP
from tests.conftest import address, fresh

SOON = 5000


def test_review_comment_waive_and_approve(open_tab, table):
    character = table.blank(name="Ada", skills=[{"name": "Pistol", "level": 5}])
    gm = open_tab(table.gm, "review", character, viewport=DESKTOP)
    player = open_tab(table.owner, "builder", character, "review")
    player.sees("Not ready yet")
    gm.get_by_placeholder("Reason").fill("A legend already")
    gm.send("Waive")
    player.sees("Waived: A legend already", timeout=SOON)
    gm.follow("Dry Fork")
    player.send("Submit to the Master")
    gm.sees("Waiting for your review", timeout=SOON)

    gm.follow("Review")
    player.step("Skills")
    gm.press("Comment on Skills")
    gm.type("The player sees this beside the choice", "Who taught her?")
    gm.send("Pin the comment")
    player.sees("Who taught her?", "#c-skills .thread", timeout=SOON)
    gm.type("Note to the player", "Half a thought")
    player.type("Your answer", "Her aunt.")
    player.send("Send")
    gm.sees("Her aunt.", timeout=SOON)
    expect(gm.get_by_label("Note to the player")).to_have_value("Half a thought")

    player.type("Character's name", "Ada Quill")
    player.step("Review")
    player.send("Submit to the Master")
    gm.sees("A newer revision has come in", timeout=SOON)
    gm.follow("See how things stand")
    gm.send("Approve")
    player.sees("Approved", "#next-move", timeout=SOON)

    gm.goto(address("builder", character, "traits"))
    gm.pick("traits.essence", 2)
    gm.saved()
    player.follow("History")
    player.sees("gm changed Traits › Essence")


def test_adjust_award_advance_and_restore(open_tab, table):
    character = table.approved(name="Ada")
    gm, player = (
        open_tab(table.gm, "desk", character, viewport=DESKTOP),
        open_tab(table.owner, "sheet", character),
    )
    gm.get_by_label("What to adjust").select_option("stat:dodge")
    gm.type("Amount", "-1")
    gm.type("Reason", "A hex")
    gm.send("See the effect")
    gm.sees("Dodge", ".diff")
    gm.send("Confirm “A hex”")
    player.sees("A hex", timeout=SOON)
    gm.send("Lift")
    expect(player.locator("main")).not_to_contain_text("A hex", timeout=SOON)
    gm.type("Only this campaign's GMs see these", "The mole.")
    gm.send("Save notes")

    player.follow("Build")
    player.step("Skills")
    gm.follow("Give an award")
    gm.type("Amount", "a few")
    gm.type("Note", "The heist")
    gm.send("Give the award")
    gm.sees("Amount: Enter a number")
    expect(gm.get_by_label("Note", exact=True)).to_have_value("The heist")
    gm.type("Amount", "5")
    gm.send("Give the award")
    player.sees("5 left", "#budgets", timeout=SOON)
    player.add("skill", "Sonnets")
    player.step("Review")
    player.send("Submit to the Master")
    gm.goto(address("review", character))
    gm.sees("101 of 105")
    gm.send("Approve")

    player.follow("History")
    player.locator("[name=from]").select_option("1")
    player.send("Compare")
    player.sees("Sonnets")
    player.send("Restore revision 1 as the draft")
    player.sees("5 left", "#budgets")


def test_house_rules_are_previewed_and_then_applied(open_tab, table):
    character = table.approved(name="Ada")
    gm, player = (
        open_tab(table.gm, "rules", table.campaign, viewport=DESKTOP),
        open_tab(table.owner, "builder", character, "traits"),
    )
    gm.follow("Edit the house rules")
    gm.get_by_role("spinbutton", name="Character points").fill("90")
    gm.follow("Preview and save")
    gm.sees("Points: overspent by 10.")
    gm.send("Save the house rules")
    player.sees("10 over", "#budgets", timeout=SOON)
    assert fresh(character).approved.sheet.legal
    gm.send("Apply to the ticked sheets")
    gm.sees("All up to date")


def test_the_party(open_tab, table):
    gm = open_tab(table.gm, "add_character", table.campaign, viewport=DESKTOP)
    player = open_tab(table.owner, "campaign", table.campaign)
    gm.send("Finish them for me")
    expect(gm.get_by_text("Hidden")).to_have_count(3)
    gm.locator(".card h3 a").first.click()
    gm.send("Show to the players")
    expect(player.locator(".card")).to_have_count(1, timeout=SOON)
    gm.follow("More")
    gm.get_by_role("combobox", name="To").select_option("ready_made")
    gm.send("Hand over")
    player.sees("Ready-made", timeout=SOON)
    player.locator(".card h3 a").click()
    player.send("Claim this character")
    player.follow("More")
    player.send("Retire")
    gm.sees("Retired", timeout=SOON)
    player.send("Make a copy")
    player.follow("More")
    player.send("Delete")
    player.get_by_text("Deleted characters", exact=True).click()
    player.send("Bring back")

    gm.follow("Numbers")
    gm.follow("Dodge")
    dodges = [int(text) for text in gm.locator("td:nth-child(6)").all_inner_texts()]
    assert dodges == sorted(dodges, reverse=True)
    gm.follow("Settings")
    gm.pick("sharing", "sheets")
    gm.send("Save")
    gm.send("Archive")
    gm.sees("Archived")


def test_the_preview_of_a_big_party_fills_in_by_itself(open_tab, table, monkeypatch):
    monkeypatch.setattr(impacts, "BATCH", 1)
    party = [table.approved(name=name) for name in ("Ada", "Bea", "Cass")]
    table.gm.set_rule(table.campaign, "points", "125")
    gm = open_tab(table.gm, "preview_rules", table.campaign)
    gm.sees("This alters 3 sheets.", "#tally")
    gm.send("Save the house rules")
    gm.get_by_label("Cass").uncheck()
    gm.send("Apply to the ticked sheets")
    assert [fresh(character).behind for character in party] == [False, False, True]

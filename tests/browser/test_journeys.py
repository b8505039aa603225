"""Each game, from a blank draft to an approved PDF, at 360 px."""

from playwright.sync_api import expect

from campaigns.characters.models import Character
from campaigns.players.owner import owner_path
from tests.browser import journey
from tests.browser.driving import DESKTOP
from tests.conftest import only

LONG_NAME = "Wilhelmina" * 8


def test_a_gunslinger_from_invitation_to_printed_party(open_tab):
    gm, player = open_tab(None), open_tab(None)
    printed = journey.gunslinger(gm, player, owner_path(), LONG_NAME, lambda tab, sight: tab.fits())
    assert "100 of 100" in printed
    assert "She printed the truth" in printed


def start(open_tab, table, name):
    player = open_tab(table.owner, "campaign", table.campaign)
    player.send("Build my character")
    player.type("Character's name", name)
    return player


def approve_and_print(open_tab, table, player):
    player.fits()
    player.step("Review")
    player.fits()
    player.send(f"Submit to the {table.game.gm_title}")
    gm = open_tab(table.gm, "campaign", table.campaign, viewport=DESKTOP)
    gm.follow("Review")
    gm.send("Approve")
    printed = gm.pdf_behind("Print the party")
    assert "Revision 1" in printed
    return printed


@only("matrix")
def test_a_freemind(open_tab, table):
    player = start(open_tab, table, LONG_NAME)
    player.pick("attributes.charisma", 1)
    player.sees("Attributes 6 left", "#budgets")
    player.step("Origin")
    player.pick("patron_suit", "spades")
    player.step("Hacking")
    player.add("ability", "Leap")
    player.sees("2½ left", "#budgets")
    player.step("Looks")
    player.type("Height in cm", "300")
    player.sees("146", "#c-height_cm .error")
    player.type("Height in cm", "170")
    player.press("Finish for me")
    assert "Leap" in approve_and_print(open_tab, table, player)


@only("cyberfantasy")
def test_a_troll_in_armour(open_tab, table):
    player = start(open_tab, table, LONG_NAME)
    for _ in range(5):
        player.press("Raise Brawn")
    player.step("Origin")
    player.get_by_label("Race", exact=True).select_option("Troll")
    player.get_by_label("Job", exact=True).select_option("Bouncer")
    player.step("Gear")
    player.add("piece of gear", "Medium Combat Armour")
    player.press("Sheet")
    player.locator("[data-stat=armour]").click()
    player.sees("Medium Combat Armour", "#why")
    player.press("Close", player.locator("#why"))
    player.press("Close", player.locator("#panel"))
    player.press("Finish for me")
    assert "Troll" in approve_and_print(open_tab, table, player)


@only("t13")
def test_a_child_grunt_without_a_sum(open_tab, table):
    player = start(open_tab, table, LONG_NAME)
    player.type("Age", "16")
    player.get_by_label("Known as").press_sequentially("Desi")
    player.sees("D 4 + E 5 + S 6 + I 1 = 16 → 7", "#step")
    player.step("Facets")
    player.press("More Awe")
    player.sees("Awe 13Jeer 11", "#c-facets-awe_jeer")
    player.step("Personality")
    player.pick("personality", "key")
    player.step("Core")
    player.pick("core", "fury")
    player.step("Flaws")
    player.add("Handicap", "Afraid of the dark").get_by_label("Kind").select_option("awe")
    player.add("Proficiency", "Running").get_by_label("Facet").select_option("yonder")
    assert "Septagon" in approve_and_print(open_tab, table, player)


@only("lifepath")
def test_a_life_to_35_with_a_change_of_career(open_tab, table):
    def live(button):
        player.press(button)
        player.saved()
        if player.get_by_role("button", name="Take this branch").is_visible():
            player.locator('[name="plan.branch"]').first.check()
            player.press("Take this branch")
            player.saved()

    def live_until(age):
        while Character.objects.get().draft.sheet.stats["age"].value < age:
            if (training := player.locator('[name="plan.training.r1.skill"]')).is_visible():
                training.select_option(index=1)
            player.type("Live until age", str(age))
            live("Live until then")

    player = start(open_tab, table, LONG_NAME)
    player.pick("plan.method", "primary")
    player.press("Roll my statistics")
    expect(player.locator("#tray .die")).to_have_count(12)
    player.step("Family")
    live("Roll my family")
    player.step("Life")
    player.get_by_label("Spend this year on").select_option("Cooking")
    live("Live until then")
    player.pick("plan.profession", "Medical")
    live_until(25)
    player.get_by_text("Change career").click()
    player.get_by_label("New profession").select_option("Underworld")
    live("Live a year")
    live_until(35)
    printed = " ".join(approve_and_print(open_tab, table, player).split())
    assert "Aged 35" in printed
    assert "At 25 they turned to Underworld work" in printed

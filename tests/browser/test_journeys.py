"""A first evening in each game, from a new site to an approved PDF."""

import re

import pytest
from playwright.sync_api import expect

from campaigns.characters.models import Character
from campaigns.players.owner import owner_path
from tests.browser import journey
from tests.browser.driving import DESKTOP
from tests.browser.keyboard import KeyboardTab

LONG_NAME = "Wilhelmina" * 8
WAYS = {
    "on a phone": {},
    "by keyboard, on a dark desktop": {
        "kind": KeyboardTab,
        "viewport": DESKTOP,
        "color_scheme": "dark",
    },
}


@pytest.fixture(params=WAYS)
def people(open_tab, request):
    return [open_tab(None, **WAYS[request.param]) for _ in ("gm", "player")]


def start(people, game):
    journey.sit_down(*people, owner_path(), game, lambda tab, sight: tab.fits())
    people[1].type("Character's name", LONG_NAME)
    return people[1]


def approve_and_print(gm, player):
    player.fits()
    player.step("Review")
    player.fits()
    player.send(re.compile("Submit to the"))
    gm.follow("Party")
    gm.follow("Review")
    gm.fits()
    gm.send("Approve")
    printed = gm.pdf_behind("Print the party")
    assert "Revision 1" in printed
    return printed


def test_a_gunslinger_who_is_sent_back_once(people):
    printed = journey.gunslinger(*people, owner_path(), LONG_NAME, lambda tab, sight: tab.fits())
    assert "100 of 100" in printed
    assert "She printed the truth" in printed


def test_a_freemind(people):
    player = start(people, "matrix")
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
    player.sees("Finished", "#notices")
    assert "Leap" in approve_and_print(*people)


def test_a_troll_in_armour(people):
    player = start(people, "cyberfantasy")
    for _ in range(5):
        player.press("Raise Brawn")
    player.sees("26 left", "#budgets")
    player.step("Origin")
    player.pick("race", "Troll")
    player.pick("job", "Bouncer")
    player.step("Gear")
    player.add("piece of gear", "Medium Combat Armour")
    with player.live_sheet() as sheet:
        player.hit(sheet.locator("[data-stat=armour]"))
        player.sees("Medium Combat Armour", "#why")
        player.press("Close", player.locator("#why"))
    player.press("Finish for me")
    assert "Troll" in approve_and_print(*people)


def test_a_child_grunt_without_a_sum(people):
    player = start(people, "t13")
    player.type("Age", "16")
    player.type("Known as", "Desi")
    player.sees("D 4 + E 5 + S 6 + I 1 = 16 → 7", "#step")
    player.step("Facets")
    player.press("More Awe")
    player.sees("Awe 13Jeer 11", "#c-facets-awe_jeer")
    player.step("Personality")
    player.pick("personality", "key")
    player.step("Core")
    player.pick("core", "fury")
    player.step("Flaws")
    player.choose(player.add("Handicap", "Afraid of the dark").get_by_label("Kind"), "awe")
    player.choose(player.add("Proficiency", "Running").get_by_label("Facet"), "yonder")
    assert "Septagon" in approve_and_print(*people)


def test_a_life_to_35_with_a_change_of_career(people):
    def live(button):
        player.press(button)
        player.saved()
        if player.get_by_role("button", name="Take this branch").is_visible():
            player.tick(player.locator('[name="plan.branch"]').first)
            player.press("Take this branch")
            player.saved()

    def live_until(age):
        while Character.objects.get().draft.sheet.stats["age"].value < age:
            if (training := player.locator('[name="plan.training.r1.skill"]')).is_visible():
                player.choose(training, training.locator("option").nth(1).get_attribute("value"))
            player.type("Live until age", str(age))
            live("Live until then")

    player = start(people, "lifepath")
    player.pick("plan.method", "primary")
    player.press("Roll my statistics")
    expect(player.locator("#tray .die")).to_have_count(12)
    player.step("Family")
    live("Roll my family")
    player.step("Life")
    player.choose(player.get_by_label("Spend this year on"), "Cooking")
    live("Live until then")
    player.pick("plan.profession", "Medical")
    live_until(25)
    player.hit(player.get_by_text("Change career"))
    player.choose(player.get_by_label("New profession"), "Underworld")
    live("Live a year")
    live_until(35)
    printed = " ".join(approve_and_print(*people).split())
    assert "Aged 35" in printed
    assert "At 25 they turned to Underworld work" in printed

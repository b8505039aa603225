"""Every page passes axe at WCAG 2.2 AA, and fits a phone with an 80-character name."""

import pytest

from campaigns.characters.models import Character
from campaigns.players.links import reset_path
from campaigns.players.models import Player, Site
from campaigns.players.owner import owner_path
from tests.browser.driving import DESKTOP, PHONE
from tests.conftest import address, every_game, only
from tests.routes import every_address

NAME = "Wilhelmina" * 8
both_themes = pytest.mark.parametrize("scheme", ["light", "dark"])


def faults_now(tab):
    size = tab.viewport_size
    tab.fits()
    found = tab.violations()
    tab.set_viewport_size(size)
    return found


def faults_on(tab, pages):
    found = []
    for page in pages:
        tab.goto(page if isinstance(page, str) else address(*page))
        found += faults_now(tab)
    return found


@every_game
def test_each_games_pages_on_a_light_phone(open_tab, table):
    game, campaign = table.game, table.campaign
    character = table.approved(**game.demo[3] | {"name": NAME})
    pages = [("sheet", character), ("play", character), ("table", campaign)]
    pages += [("builder", character, step) for step in game.builder_steps]
    pages += [("rules_editor", campaign, step) for step in game.house_steps]
    assert faults_on(open_tab(table.gm, viewport=PHONE), pages) == []


@every_game
def test_each_games_pages_on_a_dark_desktop(open_tab, table):
    character, blank = table.approved(**table.game.demo[3]), table.blank()
    pages = [("sheet", character), ("play", character), ("table", table.campaign)]
    pages += [("builder", blank, step.key) for step in table.game.steps]
    assert faults_on(open_tab(table.gm, viewport=DESKTOP, color_scheme="dark"), pages) == []


@both_themes
@only("lifepath")
def test_every_address_that_is_a_page(open_tab, table, scheme):
    campaign = table.campaign
    Player.objects.filter(pk=table.gm.player.pk).update(username=NAME, is_superuser=True)
    table.gm.do("campaign_settings", campaign, name=NAME, sharing="basics")
    table.gm.do("cast", campaign, kind="npc", count=1, finished="on")
    npc, character = Character.objects.get(), table.submitted(name=NAME)
    table.gm.do("comment", character, path="name", text=NAME)
    table.gm.change_rule(campaign, "movement.divisor", "2")
    table.gm.set_rule(campaign, "movement.divisor", "3")
    replies = {url: table.gm.client.get(url) for _, url in every_address(table, character)}
    pages = [url for url, reply in replies.items() if b"<main" in reply.getvalue()]
    assert len(pages) > 25
    pages += [("rolls", npc), ("builder", character, "review"), "/nowhere/"]
    assert faults_on(open_tab(table.gm, color_scheme=scheme), pages) == []
    assert faults_on(open_tab(table.fellow, color_scheme=scheme), [("sheet", character)]) == []


def test_the_ways_in(open_tab, request):
    tab = open_tab(None)
    assert faults_on(tab, [owner_path()]) == []
    table = request.getfixturevalue("table")
    table.gm.do("invite", table.campaign, role="player")
    Site.objects.update(open_signup=True)
    doors = [
        ("account_login",),
        ("account_signup",),
        ("forgot_password",),
        reset_path(Player.objects.get(username="owner")),
    ]
    assert faults_on(tab, [*doors, ("invitation", table.campaign.invitations.get().token)]) == []
    tab.type("User name", "owner")
    tab.type("Password", "short")
    tab.send("Join the campaign")
    assert faults_now(tab) == []


@both_themes
@only("lifepath")
def test_what_opens_on_top_of_a_page_or_follows_a_form(open_tab, table, scheme):
    table.gm.change_rule(table.campaign, "real_dice", "yes")
    character = table.submitted(name=NAME)
    tab = open_tab(table.gm, "builder", table.blank(), "birth", color_scheme=scheme)
    tab.get_by_label("I am rolling real dice").check()
    tab.press("Roll my statistics")
    tab.sees("roll 2d6", "#real-dice")
    found = faults_now(tab)

    tab.goto(address("builder", character, "life"))
    tab.type("Live until age", "never")
    tab.sees("whole number", ".refusal")
    found += faults_now(tab)
    tab.press("Sheet")
    found += faults_now(tab)
    tab.locator("#panel [data-stat=movement]").click()
    tab.sees("Divided", "#why")
    found += faults_now(tab)

    tab.goto(address("review", character))
    tab.press("Comment on Name")
    found += faults_now(tab)
    found += faults_on(
        tab, [f"{address('desk', character)}?id=a&target=stat:agility&amount=5&reason=Luck"]
    )

    for name, *args in [("export_character", character), ("export_campaign", table.campaign)]:
        tab.goto(address("import"))
        file = {
            "name": "file",
            "mimeType": "text/plain",
            "buffer": table.gm.get(name, *args).getvalue(),
        }
        tab.locator("[type=file]").set_input_files(file)
        tab.send("Preview")
        tab.sees("Import it")
        found += faults_now(tab)
    assert found == []

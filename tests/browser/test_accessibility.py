"""Every page passes axe at WCAG 2.2 AA, and fits a phone with an 80-character name."""

import pytest

from campaigns.characters.models import Character
from tests.browser.driving import PHONE
from tests.conftest import address, every_game

NAME = "Wilhelmina" * 8


def faults_on(tab, pages):
    found = []
    for page in pages:
        tab.set_viewport_size(PHONE)
        tab.goto(page if isinstance(page, str) else address(*page))
        tab.fits()
        found += tab.violations()
    return found


@every_game
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_games_pages(open_tab, table, scheme):
    game, campaign = table.game, table.campaign
    character, blank = table.approved(**game.demo[3] | {"name": NAME}), table.blank()
    pages = [("sheet", character), ("play", character), ("table", campaign)]
    steps = list(game.builder_steps) if scheme == "light" else [game.steps[0].key]
    pages += [("builder", character if scheme == "light" else blank, step) for step in steps]
    pages += [
        ("rules_editor", campaign, step) for step in list(game.house_steps)[:2] if scheme == "dark"
    ]
    assert faults_on(open_tab(table.gm, color_scheme=scheme), pages) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game", ["lifepath"], indirect=True)
def test_the_shared_pages(open_tab, table, scheme):
    campaign, people = table.campaign, type(table.gm.player).objects
    people.filter(pk=table.gm.player.pk).update(username=NAME, is_superuser=True)
    table.gm.do("campaign_settings", campaign, name=NAME, sharing="basics")
    table.gm.do("invite", campaign, role="player")
    table.gm.do("cast", campaign, kind="npc", count=1, finished="on")
    npc, character = Character.objects.get(), table.submitted(name=NAME)
    table.gm.do("comment", character, path="name", text=NAME)
    table.gm.change_rule(campaign, "movement.divisor", "2")
    table.gm.set_rule(campaign, "movement.divisor", "3")
    of_campaign = (
        "campaign numbers award print_options rules preview_rules apply_rules people "
        "campaign_settings add_character"
    )
    pages = [(name, campaign) for name in of_campaign.split()]
    pages += [(name, character) for name in ("review", "desk", "history", "compare", "more")]
    pages += [("rolls", npc), ("builder", character, "review"), "/nowhere/"]
    pages += [
        (name,)
        for name in (
            "home",
            "account",
            "site",
            "new_campaign",
            "new_character",
            "import",
            "change_password",
        )
    ]
    assert faults_on(open_tab(table.gm, color_scheme=scheme), pages) == []
    doors = [
        ("account_login",),
        ("forgot_password",),
        ("invitation", campaign.invitations.get().token),
    ]
    assert faults_on(open_tab(None, color_scheme=scheme), doors) == []

"""A scene in each game, at 360 px, with the GM's screen open."""

import pytest

from tests.conftest import only


@pytest.fixture
def scene(open_tab, table):
    tabs = []

    def begin(**choices):
        character = table.approved(**choices)
        tabs.extend(
            [open_tab(table.owner, "play", character), open_tab(table.gm, "table", table.campaign)]
        )
        return tabs

    yield begin
    for tab in tabs:
        tab.fits()


def take(player, amount):
    player.type("Damage", str(amount))
    player.press("Take damage")


def test_a_gunfight(scene):
    player, gm = scene(sharp_edges=[{"name": "Dead eye", "uses": 5}])
    take(player, 40)
    gm.sees("Out cold", timeout=5000)
    player.press("Undo", player.locator("#play-log"))
    player.press("Less Dead eye")
    player.sees("4 of 5 left", "#panel-1")
    player.press("Look it up")
    player.sees("untrained", "#play-log")
    gm.press("New game session, for everyone")
    player.sees("5 of 5 left", "#panel-1")


@only("matrix")
def test_a_rooftop_chase(scene):
    player, gm = scene(name="Engel", attributes={"willpower": 6, "memory": 4})
    player.type("Skill", "Harpoon")
    player.type("Level", "4")
    player.press("Upload")
    player.sees("uploads in 20 s")
    player.press("Drop Harpoon 4")
    take(player, 1)
    gm.sees("+1 to every Target")
    gm.type("Quick NPC", "Marine")
    gm.type("Speed", "99")
    gm.press("Add")
    gm.sees("Marine", "#panels")
    gm.press("Draw")
    gm.press("Hold")
    gm.press("Engel acts")
    gm.press("End the turn")
    gm.sees("Marine loses a held action")


@only("cyberfantasy")
def test_a_bar_brawl(scene):
    player, gm = scene(gear=[{"name": "Riot shield", "bonuses": {"armour": 90}}])
    take(player, 50)
    player.sees("deals 0", "#play-log")
    player.press("Stow Riot shield")
    player.get_by_role("combobox", name="Kind").select_option("strain")
    take(player, 99)
    player.press("Flight")
    gm.sees("Flight, until the encounter ends")
    gm.press("End the scene, for everyone")
    player.sees("The scene ends", "#play-log")


@only("t13")
def test_a_haunting(scene):
    player, gm = scene(name="Zoë", type="solo", alternates=[{"name": "Magpie"}], facets={"awe": 14})
    for _ in range(5):
        player.press("More Distract")
    gm.sees("Flesh 1 of 4")
    player.press("Gain Sway")
    player.press("Trade")
    player.sees("Traded 1 Chi", "#play-log")
    player.press("Become Magpie")
    player.press("Roll")
    player.sees("Personality: rolled", "#play-log")


@only("lifepath")
def test_a_climb(scene):
    player, _ = scene()
    player.press("Roll Climbing")
    player.sees("%: rolled", "#play-log")

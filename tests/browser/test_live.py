"""The live page against delays, outages and other tabs."""

from random import Random

from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from systems.lifepath.tables import PRIMARIES
from systems.testing import generate
from tests.browser.driving import DESKTOP
from tests.conftest import every_game, fresh, only

SHOWN = """() => [
  ...["work", "panel", "budgets"].map((id) => byId(id).textContent.replace(/\\s+/g, " ")),
  ...[...document.querySelectorAll(CHOICE)].map((f) => [f.name, f.value, f.checked]),
]"""


@every_game
def test_after_any_run_of_edits_the_live_page_equals_a_fresh_load(open_tab, table):
    random, game = Random(7), table.game
    character = table.approved(**game.demo[3])
    tab = open_tab(table.owner, viewport=DESKTOP)
    for step in game.steps:
        tab.goto(f"/characters/{character.pk}/build/{step.key}/")
        for _ in range(14):
            draft = fresh(character).draft
            controls = [
                each for each in generate.controls(game.form, draft.choices) if step.holds(each[0])
            ]
            edit = {"verb": random.choice(["undo", "redo"])}
            if controls and random.random() < 0.85:
                edit = random_edit(draft, *random.choice(controls), random)
            tab.evaluate("edit => act(edit)", edit)
            tab.wait_for_function("() => !Outbox.edits.length && !Outbox.busy")
        live = tab.evaluate(SHOWN)
        tab.reload()
        assert live == tab.evaluate(SHOWN), step.key


def random_edit(draft, path, field, random):
    if not hasattr(field, "row"):
        return {"verb": "set", "path": path, "value": generate.typed(draft, path, field, random)}
    if draft.get(path) and random.random() < 0.4:
        return {"verb": "remove", "path": f"{path}.{random.choice(draft.get(path))['id']}"}
    return {"verb": "add", "path": path, "value": generate.row_name(draft, field, random)}


@only("cyberfantasy")
def test_ten_fast_clicks_with_slow_replies_end_where_the_database_does(open_tab, table):
    character = table.blank()
    tab = open_tab(table.owner, "builder", character, "stats")
    tab.evaluate("""() => {
      const quick = fetch;
      fetch = async (...args) => {
        const reply = await quick(...args);
        await new Promise((done) => setTimeout(done, 30 + Math.random() * 150));
        return reply;
      };
    }""")
    for _ in range(10):
        tab.press("Raise Brawn")
    tab.saved()
    expect(tab.get_by_role("spinbutton", name="Brawn")).to_have_value("11")
    assert fresh(character).choices["stats"]["brawn"] == 11
    tab.press("Undo")
    expect(tab.get_by_role("spinbutton", name="Brawn")).to_have_value("10")


def test_offline_says_not_saved_and_then_recovers(open_tab, table):
    character = table.blank()
    tab = open_tab(table.owner, "builder", character, "traits")
    tab.context.set_offline(True)
    tab.pick("traits.essence", 4)
    tab.sees("Not saved", "#status")
    tab.context.set_offline(False)
    tab.saved()
    assert fresh(character).choices["traits"]["essence"] == 4


def test_a_failing_server_says_not_saved_and_then_recovers(open_tab, table):
    character = table.blank()
    tab = open_tab(table.owner, "builder", character, "traits")
    tab.route(
        "**/edit/", lambda route: route.fulfill(status=500, body="<p>Something went wrong</p>")
    )
    tab.pick("traits.essence", 4)
    tab.sees("Not saved", "#status")
    tab.sees("Something went wrong")
    tab.unroute("**/edit/")
    tab.saved()
    assert fresh(character).choices["traits"]["essence"] == 4


def test_an_edit_outlives_an_expired_sign_in(open_tab, table):
    character = table.blank()
    tab = open_tab(table.owner, "builder", character, "story")
    Session.objects.all().delete()
    tab.type("History", "Written while signed out.")
    tab.sees("Not saved", "#status")
    tab.follow("Sign in to save them")
    tab.type("User name", "owner")
    tab.type("Password", "open sesame")
    tab.send("Sign in")
    expect(tab.get_by_label("History")).to_have_value("Written while signed out.")
    assert fresh(character).choices["history"] == "Written while signed out."


def test_a_plain_form_outlives_an_expired_sign_in(open_tab, table):
    tab = open_tab(table.gm, "review", table.submitted())
    tab.type("Note to the player", "A long and careful note.")
    Session.objects.all().delete()
    tab.send("Send back")
    tab.type("User name", "gm")
    tab.type("Password", "open sesame")
    tab.send("Sign in")
    expect(tab.get_by_label("Note to the player")).to_have_value("A long and careful note.")


def test_a_refused_value_stays_in_its_box_with_the_cause(open_tab, table):
    tab = open_tab(table.owner, "builder", table.blank(rough_edges=[{"name": "Slow"}]), "edges")
    box = tab.get_by_role("spinbutton", name="Uses")
    box.fill("lots")
    box.blur()
    tab.sees("Enter a whole number from 1 to 99")
    tab.sees("Not saved", "#status")
    expect(box).to_have_value("lots")
    box.fill("3")
    tab.saved()


@every_game
def test_the_gms_actions_leave_text_caret_and_focus_alone(open_tab, table):
    character = table.submitted()
    tab = open_tab(table.owner, "builder", character, "story")
    tab.type("History", "She rode west ")
    tab.get_by_label("History").evaluate("box => box.setSelectionRange(4, 4)")
    tab.saved()
    table.gm.do("comment", character, path="description", text="Taller, surely?")
    table.gm.do("verdict", character, 1, note="Say more.")
    tab.sees("Say more.", timeout=5000)
    tab.keyboard.type("never ")
    expect(tab.get_by_label("History")).to_have_value("She never rode west ")
    tab.saved()
    assert fresh(character).choices["history"] == "She never rode west"


def test_two_tabs_merge(open_tab, table):
    character = table.blank()
    first, second = (open_tab(table.owner, "builder", character, "traits") for _ in range(2))
    first.pick("traits.strength", 3)
    second.pick("traits.essence", 4)
    for tab in (first, second):
        tab.sees("78 left", "#budgets")
        expect(tab.locator('[name="traits.strength"][value="3"]')).to_be_checked()
        expect(tab.locator('[name="traits.essence"][value="4"]')).to_be_checked()


@only("lifepath")
def test_a_double_click_lives_one_year(open_tab, table):
    born = {"primaries": dict.fromkeys(PRIMARIES, 15), "origins": {"left_home": 19}}
    character = table.blank(**born, plan={"childhood": "Cooking"})
    tab = open_tab(table.owner, "builder", character, "life")
    tab.get_by_role("button", name="Live a year").dblclick(delay=100)
    tab.saved()
    tab.reload()
    assert len(fresh(character).choices["years"]) == 1


@only("lifepath")
def test_real_dice_are_typed_in(open_tab, table):
    table.gm.change_rule(table.campaign, "real_dice", "yes")
    character = table.blank()
    tab = open_tab(table.owner, "builder", character, "birth")
    tab.get_by_label("I am rolling real dice").check()
    tab.press("Roll my statistics")
    for statistic in (
        "Strength",
        "Coordination",
        "Constitution",
        "Perception",
        "Intellect",
        "Charisma",
    ):
        tab.sees(statistic, "#real-dice[open]")
        tab.type("What each die shows", "3 4")
        tab.press("Next")
    tab.sees("Charisma: 15", "#tray")

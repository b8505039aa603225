from random import Random
from urllib.parse import urlencode

from campaigns import gm_board
from systems.play import Piece
from systems.testing import generate
from tests.conftest import every_game, fresh, only

CONCUSSION = "track=concussion&amount="


def test_marks_by_the_player_and_the_gm_both_count_and_either_can_be_undone(table):
    character = table.approved()
    table.owner.move(character, "mark", f"{CONCUSSION}2", row="first", seen=character.version)
    table.gm.move(character, "mark", f"{CONCUSSION}3", seen=character.version)
    assert fresh(character).marks == {"concussion": 5}
    for _ in range(2):
        table.gm.post("move", character, verb="unmove", path="first")
    assert fresh(character).marks == {"concussion": 3}


def test_a_move_that_is_sent_twice_counts_once(table):
    character = table.approved()
    for _ in range(2):
        assert table.owner.move(character, "mark", f"{CONCUSSION}2", row="same").status_code == 200
    assert fresh(character).marks == {"concussion": 2}


def test_a_changed_maximum_keeps_the_damage_taken(table):
    character = table.approved()
    most = character.approved.sheet.tracks["concussion"].maximum
    table.owner.move(character, "mark", f"{CONCUSSION}4")
    table.gm.do(
        "adjust", character, id="a", target="stat:concussion_threshold", amount="3", reason="Iron"
    )
    assert f"{most - 1} of {most + 3} left" in table.owner.read("play", character)


def test_only_an_approved_sheet_is_played(table):
    assert "no approved sheet" in table.owner.move(table.finished(), "mark", f"{CONCUSSION}1").text


@only("cyberfantasy")
def test_the_gm_ends_a_scene_for_everyone_and_can_undo_it(table):
    party = [table.approved(), table.approved(2)]
    for character in party:
        table.owner.move(character, "mark", "track=mana&amount=1")
    table.gm.post("table_move", table.campaign, verb="move", path="end_scene", row="end")
    assert [fresh(each).marks for each in party] == [{}, {}]
    table.gm.post("table_move", table.campaign, verb="unmove", path="end")
    assert [fresh(each).marks for each in party] == [{"mana": 1}] * 2


@only("cyberfantasy")
def test_the_absent_are_off_the_gms_screen_and_out_of_moves_for_everyone(table):
    here, away = table.approved(name="Ada"), table.approved(2, name="Bea")
    for character in (here, away):
        table.owner.move(character, "mark", "track=mana&amount=1")
    seen = table.gm.get("table_news", table.campaign)["X-Version"]
    table.gm.do("roll_call", table.campaign, characters=[here.pk])
    screen = table.gm.post("table_move", table.campaign, path="end_scene", row="end")
    assert ("Ada" in screen.text, "Bea" in screen.text) == (True, False)
    assert screen["X-Version"] != seen
    assert [fresh(each).marks for each in (here, away)] == [{}, {"mana": 1}]

    table.gm.do("roll_call", table.campaign, characters=[away.pk])
    table.gm.post("table_move", table.campaign, verb="unmove", path="end")
    assert fresh(here).marks == {"mana": 1}


def test_a_full_screen_says_so_and_refuses_one_more(table, monkeypatch):
    monkeypatch.setattr(gm_board, "MOST_PRESENT", 2)
    party = [table.approved(name=name).pk for name in ("Ada", "Bea", "Cass")]
    screen = table.gm.read("table", table.campaign)
    assert ("The screen is full" in screen, "Cass" in screen) == (True, False)
    refusal = table.gm.post("roll_call", table.campaign, characters=party).refusal
    assert refusal == "The screen holds 2, and you ticked 3."
    table.gm.do("roll_call", table.campaign, characters=party[1:])
    assert "Cass" in table.gm.read("table", table.campaign)


def test_the_gms_screen_has_news_after_a_mark_and_its_undo(
    table, django_capture_on_commit_callbacks
):
    character = table.approved()
    seen = table.gm.get("table_news", table.campaign)["X-Version"]
    assert table.gm.get("table_news", table.campaign, seen=seen).status_code == 204
    table.owner.move(character, "damage", "amount=999&kind=physical", row="shot")
    hurt = table.gm.get("table_news", table.campaign, seen=seen)
    assert "Out cold" in hurt.text
    with django_capture_on_commit_callbacks(execute=True):
        table.owner.post("move", character, verb="unmove", path="shot")
    healed = table.gm.get("table_news", table.campaign, seen=hurt["X-Version"])
    assert (healed.status_code, "Out cold" in healed.text) == (200, False)


@every_game
def test_any_button_on_the_board_works_or_is_refused_and_undoing_all_clears_the_sheet(table):
    character, random = table.approved(**table.game.demo[3]), Random(4)
    moves = {move.key: move for move in table.game.play.moves}
    for _ in range(30):
        piece = Piece(character.draft, character.approved.sheet, fresh(character).marks)
        panels = list(table.game.play.board(piece))
        buttons = [
            b for panel in panels for b in (*panel.buttons, *(i.button for i in panel.items)) if b
        ]
        button = random.choice(buttons)
        answers = {
            key: random.choice(button.options[key])[0]
            if key in button.options
            else generate.entered(field, random)
            for key, field in moves[button.move].fields.items()
        }
        reply = table.owner.move(
            character, button.move, urlencode(answers | button.given), seen=fresh(character).version
        )
        assert reply.status_code in (200, 422)
    assert character.moves.count() > 10
    for entry in character.moves.order_by("-pk"):
        table.owner.post("move", character, verb="unmove", path=entry.token)
    assert fresh(character).marks == {}

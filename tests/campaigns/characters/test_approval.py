import pytest
from django.core import mail

from campaigns.characters.models import State
from tests.conftest import every_game, fresh


@every_game
def test_no_change_of_state_creates_points(table):
    character = table.finished()
    budgets = character.draft.sheet.budgets
    steps = [
        (table.owner, ["submit"], {}, State.SUBMITTED),
        (table.owner, ["withdraw"], {}, State.DRAFT),
        (table.owner, ["submit"], {}, State.SUBMITTED),
        (table.gm, ["verdict", 2], {"note": "More."}, State.NEEDS_CHANGES),
        (table.owner, ["submit"], {}, State.SUBMITTED),
        (table.gm, ["verdict", 3], {"verdict": "approve"}, State.APPROVED),
    ]
    for person, (name, *args), data, state in steps:
        person.do(name, character, *args, **data)
        now = fresh(character)
        assert now.state == state
        assert now.draft.sheet.budgets == now.sheet_in_play.budgets == budgets


def test_an_illegal_draft_is_kept_and_cannot_be_submitted(table):
    character = table.blank(traits=dict.fromkeys(table.game.default_choices["traits"], 5))
    assert "overspent by 20" in table.owner.post("submit", character).refusal
    assert fresh(character).state == State.DRAFT


def test_the_gm_approves_the_revision_and_not_the_later_draft(table):
    character = table.submitted(name="Ada")
    table.owner.set(character, "name", "Slipped in")
    table.approve(character)
    assert (fresh(character).name, fresh(character).choices["name"]) == ("Ada", "Slipped in")


def test_a_stale_or_withdrawn_revision_cannot_be_approved(table):
    character = table.submitted()
    table.owner.set(character, "name", "Newer")
    table.owner.do("submit", character)
    assert "A newer revision has come in" in table.gm.read("review", character, 1)
    assert "newer revision" in table.gm.post("verdict", character, 1, verdict="approve").refusal
    table.owner.do("withdraw", character)
    assert "withdrawn" in table.gm.post("verdict", character, 2, verdict="approve").refusal
    assert fresh(character).approved is None


def test_sending_back_needs_a_note(table):
    assert "Write a note" in table.gm.post("verdict", table.submitted(), 1, note=" ").refusal


def test_a_verdict_leads_to_the_next_in_the_queue(table):
    first, second = table.submitted(), table.submitted(2)
    assert (
        table.gm.do("verdict", first, 1, verdict="approve").url
        == f"/characters/{second.pk}/review/"
    )


def test_the_review_shows_choices_costs_and_stats_since_the_send_back(table):
    character = table.blank(name="Ada", traits={"strength": 4})
    table.owner.do("submit", character)
    table.gm.do("verdict", character, 1, note="Tougher.")
    table.owner.set(character, "traits.fortitude", "3")
    table.owner.do("submit", character)
    page = table.gm.read("review", character)
    for shown in (
        "Traits › Fortitude",
        "<del>d4</del>",
        "<ins>d8</ins>",
        ">+5<",
        "Concussion Threshold",
    ):
        assert shown in page
    assert "Traits › Strength" not in page
    assert "Traits › Strength" in table.gm.read("review", character, 2, since="approval")


def test_a_comment_stands_beside_its_choice_until_it_is_resolved(table):
    character = table.submitted()
    table.gm.do("comment", character, path="traits.essence", text="Why so brave?")
    table.owner.do("comment", character, path="traits.essence", text="The war.")
    page = table.owner.read("builder", character, "traits")
    assert page.index('"traits.essence"') < page.index("Why so brave?") < page.index("The war.")
    table.gm.do("resolve", character, path="traits.essence")
    assert "Why so brave?" not in table.owner.read("builder", character, "traits")


def test_restoring_a_revision_changes_only_the_draft(table):
    character = table.approved(name="Ada")
    table.owner.set(character, "name", "Bea")
    table.owner.do("submit", character)
    table.approve(character)
    assert "<del>Ada</del>" in table.owner.read("compare", character, **{"from": 1, "to": 2})
    table.owner.do("restore", character, 1)
    assert (fresh(character).choices["name"], fresh(character).name) == ("Ada", "Bea")


@pytest.mark.parametrize("wanted", [True, False])
def test_submissions_and_verdicts_are_mailed_to_those_who_want_it(
    table, settings, django_capture_on_commit_callbacks, wanted
):
    settings.MAIL_CONFIGURED = True
    type(table.gm.player).objects.update(wants_mail=wanted)
    character = table.finished(name="Ada")
    with django_capture_on_commit_callbacks(execute=True):
        table.owner.do("submit", character)
        table.approve(character)
    sent = [
        (["gm@example.org"], "Ada is waiting for review"),
        (["owner@example.org"], "Ada: approved"),
    ]
    assert [(each.to, each.subject) for each in mail.outbox] == sent * wanted

import re
from datetime import timedelta

from django.test import Client
from django.utils import timezone

from campaigns import seating
from campaigns.characters.models import Character, State
from campaigns.models import Campaign
from campaigns.players.models import Player
from tests.conftest import address, fresh


def invite(table, role="player"):
    table.gm.do("invite", table.campaign, role=role)
    return address("invitation", table.campaign.invitations.get(role=role).token)


def seat_of(table, person):
    return table.campaign.seats.get(player=person.player)


def test_whoever_starts_a_campaign_is_its_gm_and_can_play_elsewhere(table):
    table.owner.do("new_campaign", name="  Zion ", system="matrix")
    assert dict(table.owner.player.seats.values_list("campaign__name", "role")) == {
        "Dry Fork": "player",
        "Zion": "gm",
    }


def test_an_invitation_signs_a_stranger_up_and_seats_them(table):
    link, stranger = invite(table), Client()
    assert link in table.gm.read("people", table.campaign)
    assert link not in table.owner.read("people", table.campaign)
    response = stranger.post(link, {"username": "Bo", "password1": "a long phrase"}, follow=True)
    assert "Build my character" in response.text
    assert table.campaign.seats.get(player__username="Bo").role == "player"


def test_opening_an_invitation_seats_nobody_until_they_accept(table):
    link = invite(table, "gm")
    table.outsider.client.get(link)
    assert not table.outsider.player.seats.exists()
    table.outsider.client.post(link)
    assert seat_of(table, table.outsider).is_gm


def test_expired_and_revoked_invitations_make_no_account(table):
    expired, revoked = invite(table), invite(table, "gm")
    table.campaign.invitations.filter(role="player").update(
        expires_at=timezone.now() - timedelta(1)
    )
    table.gm.do("revoke", table.campaign, table.campaign.invitations.get(role="gm"))
    for link in (expired, revoked):
        assert (
            Client().post(link, {"username": "Bo", "password1": "a long phrase"}).status_code == 404
        )
    assert not Player.objects.named("Bo").exists()


def test_invitations_are_rate_limited(table, settings):
    settings.ACCOUNT_RATE_LIMITS = {"invitation": "2/m/ip"}
    assert [Client().get("/join/guess/").status_code for _ in range(3)] == [404, 404, 429]


def test_removal_ends_access_at_once_and_the_player_keeps_the_character(table):
    character, link = table.approved(), invite(table)
    stats = character.sheet_in_play.stats
    table.gm.do("remove_seat", table.campaign, seat_of(table, table.owner))
    assert table.owner.get("campaign", table.campaign).status_code == 404
    assert table.owner.client.post(link).status_code == 404
    assert table.gm.get("sheet", character).status_code == 404
    kept = fresh(character)
    assert (kept.campaign, kept.state, kept.sheet_in_play.stats) == (None, State.DRAFT, stats)


def test_the_last_gm_can_neither_leave_nor_step_down(table):
    assert "needs a GM" in table.gm.post("leave_campaign", table.campaign).refusal
    mine = seat_of(table, table.gm)
    assert "needs a GM" in table.gm.post("change_role", table.campaign, mine, role="player").refusal
    table.gm.do("change_role", table.campaign, seat_of(table, table.fellow), role="gm")
    table.gm.do("leave_campaign", table.campaign)


def test_a_character_built_alone_follows_the_campaign_that_it_joins(table):
    table.gm.change_rule(table.campaign, "points", "125")
    table.owner.do("new_character", system="west")
    character = Character.objects.get()
    assert character.draft.sheet.budgets["points"].total == 100
    table.owner.do("join_campaign", character, table.campaign)
    assert fresh(character).draft.sheet.budgets["points"].total == 125


def test_home_shows_what_waits_for_each_person(table):
    character = table.submitted(name="Ada")
    assert re.search("Waiting for you.*Ada", table.gm.read("home"), re.S)
    assert "Waiting for you" not in table.owner.read("home")
    table.gm.do("verdict", character, 1, note="More grit.")
    assert "needs changes" in table.owner.read("home")


def test_an_archived_campaign_is_read_but_takes_nothing_new(table):
    character = table.finished()
    table.gm.do("archive", table.campaign, archive="")
    assert "archived" in table.owner.post("submit", character).refusal
    assert "archived" in table.owner.post("add_character", table.campaign).refusal
    assert character.name in table.owner.read("campaign", table.campaign)
    table.gm.do("archive", table.campaign, reopen="")
    table.owner.do("submit", character)


def test_deleting_an_account_takes_its_characters_and_lone_campaigns(table):
    table.approved()
    table.owner.do("new_campaign", name="Mine", system="west")
    table.owner.do("cast", Campaign.objects.get(name="Mine"), kind="npc", count=1, finished="on")
    assert "password" in table.owner.post("delete_account", password="a guess").refusal
    table.owner.do("delete_account", password="open sesame")
    assert not Character.objects.exists()
    assert list(Campaign.objects.all()) == [table.campaign]
    assert "Dry Fork needs a GM" in table.gm.post("delete_account", password="open sesame").refusal


def test_what_was_said_in_a_deleted_campaign_is_not_for_the_next_gm(table):
    character = table.submitted()
    table.gm.do("verdict", character, 1, note="You are the traitor.")
    for person in (table.owner, table.fellow):
        person.do("leave_campaign", table.campaign)
    table.gm.do("delete_account", password="open sesame")

    later = seating.found("Later", "west", table.outsider.player)
    later.seats.create(player=table.owner.player)
    table.owner.do("join_campaign", character, later)
    assert "traitor" not in table.outsider.read("history", character)
    assert "traitor" in table.owner.read("history", character)

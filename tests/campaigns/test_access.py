"""Every URL, against everyone. A new URL fails here until it is given a line."""

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse

from tests.conftest import only
from tests.routes import ROUTES, every_address

ANYONE = {"gm", "owner", "fellow", "outsider", "anonymous"}
SIGNED_IN = ANYONE - {"anonymous"}
SEATED, KEEPERS, GM, OWNER = {"gm", "owner", "fellow"}, {"gm", "owner"}, {"gm"}, {"owner"}

GROUPS = [
    (
        ANYONE,
        "account_login account_logout account_signup forgot_password reset_password invitation "
        "looks",
    ),
    (
        SIGNED_IN,
        "home home_news account change_password new_campaign new_character import "
        "export_account delete_account",
    ),
    # The site's owner is none of these people, and the owner's link is spent.
    (set(), "site reset_link claim_site"),
    (
        SEATED,
        "campaign campaign_news add_character people leave_campaign rules import_into sheet "
        "character_news portrait claim",
    ),
    (
        GM,
        "campaign_settings archive cast numbers award print_options party_pdf table table_move "
        "table_news roll_call preview_more apply_more",
    ),
    (
        GM,
        "change_role remove_seat another_try invite qr_code revoke export_campaign export_party "
        "export_table",
    ),
    (GM, "import_table preview_rules apply_rules copy_rules rules_editor edit_rules rules_news"),
    (
        GM,
        "review verdict approve_draft desk adjust lift_adjustment waive lift_waiver "
        "answer_offer gm_notes",
    ),
    (GM, "secret overrule show"),
    (
        KEEPERS,
        "spend builder_news builder build move play_news play explain character_pdf "
        "export_character",
    ),
    (
        KEEPERS,
        "change_portrait submit withdraw comment resolve history compare restore rolls "
        "start_over more",
    ),
    (KEEPERS, "join_campaign take_out copy retire"),
    (OWNER, "hand_over delete undelete"),
]
ALLOWED = {name: people for people, names in GROUPS for name in names.split()}


def test_every_url_has_a_line():
    assert {name for name, _ in ROUTES} == ALLOWED.keys()


@only("lifepath")
@pytest.mark.parametrize("who", sorted(ANYONE))
def test_each_person_reaches_what_their_seat_allows_and_no_more(table, who):
    wrong = []
    for name, url in every_address(table, table.approved()):
        for method in ("get", "post"):
            with transaction.atomic():
                client = Client()
                if who != "anonymous":
                    client.force_login(getattr(table, who).player)
                response = getattr(client, method)(url)
                transaction.set_rollback(True)
            if response.status_code != 405 and not as_expected(name, who, response):
                wrong.append((name, method, response.status_code))
    assert wrong == []


def as_expected(name, who, response):
    status = response.status_code
    if who in ALLOWED[name]:
        return (
            status not in (403, 404)
            and status < 500
            and "next=" not in response.get("Location", "")
        )
    if who == "anonymous" and name != "claim_site":
        return status == 302 and response["Location"].startswith("/sign-in/?next=")
    return status == 404 if who == "outsider" else status in (403, 404)


def test_a_fellow_player_sees_name_and_description_until_the_gm_shares_sheets(table):
    character = table.approved(name="Ada", description="Tall.", history="Burned the press.")
    page = table.fellow.read("sheet", character) + table.fellow.read("campaign", table.campaign)
    assert "Tall." in page
    assert "Burned" not in page
    assert character.summary.tagline not in page
    table.gm.do("campaign_settings", table.campaign, name="Dry Fork", sharing="sheets")
    table.owner.set(character, "history", "Not approved yet.")
    assert "Burned" in table.fellow.read("sheet", character, of="draft")
    assert table.fellow.get("character_pdf", character).status_code == 200


def test_an_id_too_large_for_the_database_is_not_found(table):
    for name in ("sheet", "campaign", "character_news"):
        assert (
            table.gm.client.get(reverse(name, args=[7]).replace("7", "9" * 30)).status_code == 404
        )

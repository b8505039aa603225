from campaigns.characters.models import Character, Kind, State
from tests.conftest import every_game, fresh


@every_game
def test_a_copy_has_no_approval_and_no_tie_to_its_original(table):
    original = table.approved(name="Ada")
    table.owner.do("copy", original)
    copy = Character.objects.latest("pk")
    assert (copy.state, copy.approved, copy.campaign) == (State.DRAFT, None, None)
    assert copy.draft.sheet.stats == original.draft.sheet.stats
    table.owner.set(copy, "name", "Bea")
    assert fresh(original).choices["name"] == "Ada"


@every_game
def test_npcs_come_finished_and_hidden_until_shown(table):
    table.gm.do("cast", table.campaign, kind="npc", count="2", finished="on")
    npc, _ = Character.objects.filter(state=State.APPROVED)
    assert table.owner.get("sheet", npc).status_code == 404
    assert f"/characters/{npc.pk}/" not in table.owner.read("campaign", table.campaign)
    table.gm.do("show", npc, show="")
    assert "The rest of this sheet" in table.owner.read("sheet", npc)


def test_a_ready_made_goes_to_the_first_who_claims_it(table):
    table.gm.do("cast", table.campaign, kind="ready_made", count="1", finished="on")
    character = Character.objects.get()
    table.fellow.do("claim", character)
    assert "isn't on offer" in table.owner.post("claim", character).refusal
    claimed = fresh(character)
    assert (claimed.owner, claimed.kind, claimed.state) == (
        table.fellow.player,
        Kind.PLAYER,
        State.APPROVED,
    )


def test_handing_over_moves_the_right_to_edit(table):
    character = table.blank()
    table.owner.do(
        "hand_over", character, to=table.campaign.seats.get(player=table.fellow.player).pk
    )
    assert table.owner.get("build", character).status_code == 403
    table.fellow.set(character, "name", "Mine now")


def test_a_deleted_character_can_be_brought_back(table):
    character = table.approved(name="Ada")
    table.owner.do("delete", character)
    assert "Ada" not in table.gm.read("campaign", table.campaign)
    assert "Bring back" in table.owner.read("home")
    table.owner.do("undelete", character)
    assert fresh(character).approved == character.approved
    assert "Ada" in table.gm.read("campaign", table.campaign)


def test_the_party_table_sorts_by_number_and_leaves_out_the_retired(table):
    table.blank(name="Ada", traits={"dexterity": 5})
    table.blank(name="Bea", traits={"dexterity": 3})
    table.owner.do("retire", table.blank(name="Cyd"), retire="")
    for by, first, second in [("Rate", "Ada", "Bea"), ("-Rate", "Bea", "Ada")]:
        page = table.gm.read("numbers", table.campaign, by=by)
        assert page.index(first) < page.index(second)
        assert "Cyd" not in page

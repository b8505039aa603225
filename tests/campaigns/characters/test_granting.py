from tests.conftest import every_game, fresh, only

OIL = {"id": "oil", "target": "stat:fortitude", "amount": "+1", "reason": "Snake oil"}
HERO = {"traits": {"fortitude": 2, "essence": 2}, "name": "Ada"}


def approved_as_is(table, **choices):
    character = table.blank(**choices)
    table.owner.do("submit", character)
    table.approve(character)
    return fresh(character)


def threshold(sheet):
    return sheet.stats["concussion_threshold"].value


def test_an_adjustment_is_previewed_and_then_takes_effect_without_approving_the_draft(table):
    character = approved_as_is(table, **HERO)
    table.owner.set(character, "name", "Unapproved")
    assert "<ins>14</ins>" in table.gm.read("desk", character, **OIL)
    assert fresh(character).approved == character.approved
    for _ in range(2):
        table.gm.do("adjust", character, **OIL)
    now = fresh(character)
    assert (now.approved.number, now.name, now.choices["name"]) == (2, "Ada", "Unapproved")
    assert threshold(now.approved.sheet) == threshold(now.draft.sheet) == 14
    assert threshold(fresh(character.approved).sheet) == 12
    assert "Snake oil" in table.owner.read("explain", character, stat="fortitude")
    table.gm.do("lift_adjustment", character, "oil")
    assert threshold(fresh(character).approved.sheet) == 12


@every_game
def test_a_grant_survives_the_approval_of_a_waiting_submission(table):
    character, key = table.submitted(), table.game.party_stats[0]
    before = character.draft.sheet.stats[key].value
    table.gm.do("adjust", character, **OIL | {"target": f"stat:{key}"})
    table.approve(character)
    now = fresh(character)
    assert now.approved.sheet.stats[key].value == now.draft.sheet.stats[key].value == before + 1


def test_a_waiver_lets_one_character_break_one_rule(table):
    character, other = (table.blank(skills=[{"name": "Pistol", "level": 5}]) for _ in range(2))
    assert 'value="starting_skill_level"' in table.gm.read("review", character)
    table.gm.do("waive", character, rule="starting_skill_level", reason="A legend")
    table.owner.do("submit", character)
    assert table.owner.post("submit", other).refusal


def test_an_award_is_spent_on_the_draft_and_the_ledger_balances(table):
    first, second = table.approved(traits={"essence": 2}), table.approved(2)
    award = {"id": "a", "amount": "10", "budget": "points", "note": "The heist"}
    table.gm.do("award", table.campaign, characters=[first.pk, second.pk], **award)
    table.owner.edit(first, "add", "skills", "Sonnets")
    now = fresh(first)
    drafted, played = now.draft.sheet.budgets["points"], now.approved.sheet.budgets["points"]
    assert (drafted.total, drafted.spent, drafted.left) == (110, 101, 9)
    assert (played.total, played.spent, played.left) == (110, 100, 10)
    assert fresh(second).draft.sheet.budgets["points"].left == 10


def test_what_was_approved_keeps_its_price_and_selling_it_is_flagged(table):
    character = approved_as_is(
        table, traits={"strength": 4, "fortitude": 4}, special_edges={"size": 1}
    )
    table.owner.set(character, "traits.strength", "5")
    assert fresh(character).draft.sheet.purchases["special_edges.size"].cost == 15
    table.owner.set(character, "special_edges.size", "0")
    table.owner.do("submit", character)
    assert "is being sold back for 15" in table.gm.read("review", character)


def test_grants_from_another_table_wait_for_the_gms_consent(table):
    character = approved_as_is(table, **HERO)
    table.gm.do("adjust", character, **OIL)
    table.owner.do("take_out", character)
    table.owner.do("join_campaign", character, table.campaign)
    assert threshold(fresh(character).draft.sheet) == 12
    table.gm.do("answer_offer", character, accept="")
    assert threshold(fresh(character).draft.sheet) == 14


@only("t13")
def test_stored_chi_is_held_on_submission_and_taken_on_approval(table):
    character = table.approved()
    table.owner.move(character, "mark", "track=chi&amount=5")
    table.owner.edit(character, "add", "proficiencies", "Juggling", row="j")
    table.owner.set(character, "proficiencies.j.facet", "jeer")
    table.owner.do("submit", character)
    assert fresh(character).marks["chi"] == 4
    table.gm.do("verdict", character, 2, note="Not yet.")
    assert fresh(character).marks["chi"] == 5
    table.owner.do("submit", character)
    table.approve(character)
    now = fresh(character)
    assert (now.marks["chi"], now.draft.sheet.budgets["chi"].left) == (4, 4)
    assert now.approved.sheet.budgets["chi"].left == 0


def test_two_gms_notes_never_overwrite_each_other(table):
    character = table.blank()
    table.gm.do("gm_notes", character, notes="Owes the bank.", was="")
    table.gm.do("gm_notes", character, notes="Is the mole.", was="")
    page = table.gm.read("desk", character)
    assert "Owes the bank." in page
    assert "Is the mole." in page

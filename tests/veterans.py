"""Characters with years of play behind them, from a seed: for benchmarks and print tests."""

from dataclasses import replace
from random import Random

from campaigns.characters import approval, saving, starting
from campaigns.characters.models import Event
from systems.dice import Dice
from systems.grants import Award, Grants, Waiver

WORDS = [
    "river",
    "iron",
    "quiet",
    "lantern",
    "border",
    "salt",
    "ember",
    "hollow",
    "copper",
    "thorn",
    "signal",
    "harbour",
]


def veteran_draft(game, seed, rows=200):
    random = Random(seed)

    def named(count, **fields):
        names = (f"{' '.join(random.sample(WORDS, 2)).capitalize()} {n}" for n in range(count))
        return [{"name": name} | {k: random.choice(v) for k, v in fields.items()} for name in names]

    most, rest = rows * 3 // 4, rows // 4
    facets = ["awe", "key", "rook", "sin", "zeal", "fury"]
    lists = {
        "west": {"skills": named(most, level=[1, 2, 3]), "sharp_edges": named(rest, uses=[1, 3])},
        "matrix": {"skills": named(rows, level=[1, 2, 5])},
        "cyberfantasy": {
            "skills": named(most, ranks=[1, 2]),
            "gear": named(rest, bonuses=[{"armour": 1}, {"ward": 2}, {}]),
        },
        "t13": {"proficiencies": named(rows, facet=facets)},
    }
    history = "\n\n".join(" ".join(random.choices(WORDS, k=80)) for _ in range(6))
    start = {"plan": {"until": 80}} if game.key == "lifepath" else {}
    draft = game.finish(game.draft(start | {"history": history}), Dice(seed))
    for key, added in lists.get(game.key, {}).items():
        draft = draft.put(key, draft.get(key) + added)
    budgets = draft.sheet.budgets.values()
    awards = tuple(
        Award(id=f"a{n}", budget=b.key, amount=-b.left) for n, b in enumerate(budgets) if b.left < 0
    )
    draft = replace(draft, grants=Grants(awards=awards))
    rules = sorted({error.rule for error in draft.sheet.errors})
    waivers = tuple(
        Waiver(id=f"w{n}", rule=rule, reason="A veteran") for n, rule in enumerate(rules)
    )
    return replace(draft, grants=Grants(awards=awards, waivers=waivers))


def seat_draft(draft, campaign, owner, gm=None):
    """Save the draft in the campaign. With a GM, approve it."""
    character = starting.start(draft.game, owner, campaign, draft.choices, grants=draft.grants)
    if gm:
        approval.approve_draft(character, gm)
    return character


def add_history(character, gm, lines=500):
    for _ in range(lines // 10):
        saving.snapshot(character, character.draft)
    Event.objects.bulk_create(
        Event(character=character, campaign=character.campaign, actor=gm, deed=f"noted {n}")
        for n in range(lines)
    )

from collections.abc import Iterator

from lantern import forms, rules
from systems.dice import Dice
from systems.finish import Idea, fill, grow, new_rows, step_up
from systems.game import Draft, GameSystem, Look
from systems.steps import Step


def ideas(draft: Draft) -> Iterator[Idea]:
    for virtue in forms.VIRTUES:
        yield from step_up(draft, f"virtues.{virtue}", 4, weight=3)
    yield from new_rows(draft, "knacks", forms.KNACKS)
    for knack in draft.get("knacks"):
        yield from step_up(draft, f"knacks.{knack['id']}.level", 3)


def finish(draft: Draft, dice: Dice) -> Draft:
    return grow(fill(draft, dice, "name", ["Tallow", "Wick", "Ember"]), dice, ideas)


game = GameSystem(
    key="lantern",
    title="Lantern",
    blurb="Keep the lamps lit in a drowned city.",
    credit="Invented for Chargen's tutorial.",
    look=Look(accent="#8a5a00", accent_dark="#f2c14e"),
    choices=forms.ChoicesForm,
    house_rules=forms.HouseRulesForm,
    steps=[Step("virtues", "Virtues", "virtues"), Step("knacks", "Knacks", "knacks")],
    rules=rules.compute,
    finish=finish,
    party_stats=["flame", "reach"],
)

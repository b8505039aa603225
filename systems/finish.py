"""The shared part of "Finish for me": try plausible purchases, and keep the legal ones."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError

from systems.dice import Dice
from systems.forms import Values
from systems.game import Draft


class Idea(NamedTuple):
    """A value to put at a path or, if the path is a list's, a row to add to it."""

    path: str
    value: Any
    weight: float = 1


def grow(draft: Draft, dice: Dice, ideas: Callable[[Draft], Iterable[Idea]]) -> Draft:
    """Take ideas at random, by weight, until none is left that the rules allow.

    Ideas must run out: offer only steps up, and no row that is already there.
    """
    refused: set[tuple[str, str]] = set()
    while open_ideas := [i for i in ideas(draft) if (i.path, str(i.value)) not in refused]:
        # A weighted shuffle, so that a run of refusals doesn't list the ideas again each time.
        open_ideas.sort(key=lambda idea: dice.random.expovariate(idea.weight))
        for idea in open_ideas:
            if better := attempt(draft, idea):
                draft = better
                break
            refused.add((idea.path, str(idea.value)))
    return draft


def attempt(draft: Draft, idea: Idea) -> Draft | None:
    """The draft with the idea taken, unless that adds an error or deepens an overspend."""
    try:
        is_row = isinstance(idea.value, dict) and isinstance(draft.get(idea.path), list)
        tried = draft.add(idea.path, **idea.value) if is_row else draft.put(idea.path, idea.value)
    except ValidationError:
        return None
    before = draft.sheet.budgets
    deeper = any(
        budget.left < min(0, before[key].left if key in before else 0)
        for key, budget in tried.sheet.budgets.items()
    )
    return None if deeper or _errors(tried) - _errors(draft) else tried


def fill(draft: Draft, dice: Dice, path: str, options: Sequence[Any]) -> Draft:
    """Pick one of the options for a choice that the player has left blank."""
    if draft.get(path) or not options:
        return draft
    return draft.put(path, dice.random.choice(options))


def leaning(
    scores: Mapping[str, int], favoured: Iterable[str], rows: Iterable[Values], names: Iterable[str]
) -> int:
    """How far the player has already leant towards a calling that favours these scores and rows."""
    chosen = {row["name"] for row in rows}
    return sum(scores[key] for key in favoured) + 2 * len(chosen.intersection(names))


def step_up(draft: Draft, path: str, highest: int, weight: float = 1) -> Iterator[Idea]:
    """The idea of one more level, while there is one below `highest`."""
    if (level := draft.get(path)) < highest:
        yield Idea(path, level + 1, weight)


def new_rows(draft: Draft, path: str, names: Iterable[str], weight: float = 1) -> Iterator[Idea]:
    """The idea of a row for each name that the list doesn't have yet."""
    taken = {row["name"].casefold() for row in draft.get(path)}
    return (Idea(path, {"name": name}, weight) for name in names if name.casefold() not in taken)


def _errors(draft: Draft) -> Counter[tuple[str, str]]:
    return Counter((error.field, error.rule) for error in draft.sheet.errors)

"""What can be wrong with a plugin's GameSystem, found at start-up and not at the table."""

import re
from collections.abc import Iterable, Iterator

from django.core.exceptions import ValidationError

from systems.forms import CharacterForm, Group
from systems.game import GameSystem
from systems.paths import field_at
from systems.steps import Step


def faults(name: str, game: object) -> Iterator[str]:
    if not isinstance(game, GameSystem):
        yield f"its entry point must name a GameSystem, not a {type(game).__name__}."
    elif game.key != name:
        yield f"its key is “{game.key}”, but its entry point is named “{name}”."
    elif not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        yield "a key is up to 40 lower-case letters, digits and underscores."
    elif not issubclass(game.choices, CharacterForm):
        yield "its choices must subclass systems.forms.CharacterForm."
    else:
        yield from _step_faults(game.builder_steps.values(), game.form, game)
        yield from _step_faults(game.house_steps.values(), game.house_form, game)
        yield from _look_faults(game)
        yield from _sheet_faults(game)


def _step_faults(steps: Iterable[Step], form: Group, game: GameSystem) -> Iterator[str]:
    for step in steps:
        if step.key == "review" or not re.fullmatch(r"[a-z0-9_-]+", step.key):
            yield f"“{step.key}” can't be a step's key: use a slug other than “review”."
        for path in step.paths:
            try:
                field_at(form, path)
            except ValidationError:
                yield f"step “{step.key}” lists “{path}”, which is not one of its fields."
        for action in set(step.actions) - game.action_by_key.keys():
            yield f"step “{step.key}” lists the action “{action}”, which it doesn't declare."


def _look_faults(game: GameSystem) -> Iterator[str]:
    look = game.look
    for colour in (look.accent, look.accent_dark):
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", colour):
            yield f"the accent “{colour}” must be a hex colour, like #3d5a80."
    if look.font and not (look.font.is_file() and look.font_family):
        yield "its font must be a file that exists, given with its font_family."


def _sheet_faults(game: GameSystem) -> Iterator[str]:
    sheet = game.draft().sheet
    for section in sheet.sections:
        in_rows = (key for row in section.rows for key in row.stats if key)
        for key in {*section.stats, *in_rows} - sheet.stats.keys():
            yield f"section “{section.key}” shows the stat “{key}”, which its rules never make."
    for key in set(game.party_stats) - sheet.stats.keys():
        yield f"party_stats lists “{key}”, which a blank character doesn't have."
    for error in game.judge_house_rules(game.default_house_rules).errors:
        yield f"its default house rules are refused: {error.message}"
    for choices in game.demo:
        game.form.read(choices)

"""GameSystem, the one object that a plugin hands to Chargen, and Draft, a character in memory."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Any, Literal

from systems import paths
from systems.dice import Dice, DiceRules, Roll
from systems.forms import CharacterForm, Form, Group, Rows, Values
from systems.grants import Grants
from systems.memory import Memory
from systems.play import Play
from systems.secrets import Secret
from systems.sheet import Sheet
from systems.steps import Step, story
from systems.worksheet import Worksheet

UNNAMED = "Unnamed"


@dataclass(frozen=True, kw_only=True)
class Look:
    """A game's character, on screen and on paper."""

    # Hex colours that read as text: on a light page, and on a dark one.
    accent: str = "#3d5a80"
    accent_dark: str = "#9dbde6"
    # A font file for headings, and the family name inside it.
    font: Traversable | None = None
    font_family: str = ""
    # Static files: a one-colour square SVG, and any CSS of the game's own.
    ornament: str = ""
    stylesheet: str = ""
    # The frame and headings of the printed sheet.
    trim: Literal["plain", "handbill", "terminal", "circuit", "engraved", "dossier"] = "plain"


@dataclass(frozen=True)
class Action:
    """A change that the server makes, such as a roll. It refuses by raising ValidationError."""

    key: str
    label: str
    run: Callable[["Draft", Dice], "Draft"]
    help: str = ""
    primary: bool = True
    # A question to confirm first.
    confirm: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSystem:
    key: str
    title: str
    blurb: str
    credit: str
    gm_title: str = "GM"
    look: Look = field(default_factory=Look)

    choices: type[CharacterForm]
    steps: Sequence[Step]
    # The whole game: (worksheet, choices, house rules).
    rules: Callable[[Worksheet, Values, Values], None]
    # "Finish for me".
    finish: Callable[["Draft", Dice], "Draft"]
    actions: Sequence[Action] = ()
    # Puts the GM's result in place of the logged roll with the same key.
    overrule: Callable[["Draft", Roll, Dice], "Draft"] | None = None
    secrets: Sequence[Secret] = ()
    play: Play = field(default_factory=Play)

    house_rules: type[Form] = Form
    # One page with every house rule, unless the game lays out its own.
    house_rule_steps: Sequence[Step] = ()
    # Errors that it reports on the worksheet keep the house rules from being saved.
    check_house_rules: Callable[[Worksheet, Values], None] | None = None

    # The stats that a GM wants to see for the whole party.
    party_stats: Sequence[str] = ()
    # The choices of the demo's characters. "Finish for me" completes them.
    demo: Sequence[Values] = ()
    # upgrades[n] turns choices of data version n + 1 into version n + 2.
    upgrades: Sequence[Callable[[Values], Values]] = ()

    @cached_property
    def form(self) -> Group:
        return Group(self.choices)

    @cached_property
    def house_form(self) -> Group:
        return Group(self.house_rules)

    @cached_property
    def default_house_rules(self) -> Values:
        return self.house_form.default()

    @cached_property
    def builder_steps(self) -> Mapping[str, Step]:
        steps = {step.key: step for step in self.steps}
        steps.setdefault("story", story())
        return steps

    @cached_property
    def house_steps(self) -> Mapping[str, Step]:
        steps = self.house_rule_steps or [Step("rules", "House rules", *self.house_form.fields)]
        return {step.key: step for step in steps}

    @cached_property
    def action_by_key(self) -> Mapping[str, Action]:
        finish = Action("finish", "Finish for me", self.finish)
        return {action.key: action for action in (finish, *self.actions)}

    @property
    def rolls_dice(self) -> bool:
        return issubclass(self.house_rules, DiceRules)

    @cached_property
    def rolled_keys(self) -> list[str]:
        """The choices that only the server writes."""
        return [key for key, field in self.form.fields.items() if field.server]

    @property
    def data_version(self) -> int:
        return len(self.upgrades) + 1

    def upgrade(self, choices: Values, version: int) -> Values:
        for step in self.upgrades[version - 1 :]:
            choices = step(choices)
        return choices

    @cached_property
    def default_choices(self) -> Values:
        return self.form.default()

    @cached_property
    def budget_labels(self) -> dict[str, str]:
        return {key: budget.label for key, budget in self.draft().sheet.budgets.items()}

    def stored_choices(self, choices: Values, version: int) -> Values:
        """Choices that were clean under some data version, as today's code wants them."""
        if version < self.data_version:
            return self.form.read(self.upgrade(choices, version))
        return self.default_choices | choices

    def all_house_rules(self, changed: Values) -> Values:
        return self.default_house_rules | changed

    def changed_house_rules(self, house_rules: Values) -> Values:
        """Only what differs from the defaults, which is what a campaign stores."""
        defaults = self.default_house_rules
        return {key: value for key, value in house_rules.items() if value != defaults.get(key)}

    def draft(
        self,
        choices: Values | None = None,
        house_rules: Values | None = None,
        grants: Grants | None = None,
    ) -> "Draft":
        """A Draft from values as a file gives them. Whatever is left out takes its default."""
        house_rules = self.all_house_rules(self.house_form.read_given(house_rules or {}))
        return Draft(self, self.form.read(choices or {}), house_rules, grants or Grants())

    def compute(
        self, choices: Values, house_rules: Values, grants: Grants, memory: Memory | None = None
    ) -> Sheet:
        name, description = choices["name"] or UNNAMED, choices["description"]
        sheet = Worksheet(
            Sheet(self.key, self.title, name, description=description), grants, memory
        )
        self.rules(sheet, choices, house_rules)
        for key in ("description", "history", "possessions"):
            sheet.section(key, key.capitalize(), text=choices[key], place="sheet")
        if not choices["name"]:
            sheet.warning("name", "This character has no name yet.")
        return sheet.close()

    def judge_house_rules(self, house_rules: Values) -> Sheet:
        """A Sheet that holds only the problems of, and hints for, these house rules."""
        sheet = Worksheet(Sheet(self.key, self.title, "House rules"), Grants())
        if self.check_house_rules:
            self.check_house_rules(sheet, house_rules)
        return sheet.close()


@dataclass(frozen=True)
class Draft:
    """Clean choices, with the house rules and grants that they are judged by. Never mutated."""

    game: GameSystem
    choices: Values
    house_rules: Values
    grants: Grants
    # Gives the approved sheets of the rest of the party. Only actions may ask.
    party: Callable[[], Sequence[Sheet]] = field(default=tuple, compare=False)
    memory: Memory = field(default_factory=Memory, compare=False, repr=False)

    @cached_property
    def sheet(self) -> Sheet:
        return self.game.compute(self.choices, self.house_rules, self.grants, self.memory)

    @property
    def name(self) -> str:
        return self.choices["name"] or UNNAMED

    def among(self, party: Callable[[], Sequence[Sheet]]) -> "Draft":
        """The same draft and sheet, for an action that may ask about the party."""
        draft = replace(self, party=party)
        vars(draft)["sheet"] = self.sheet
        return draft

    def get(self, path: str) -> Any:
        return paths.get(self.choices, path)

    def put(self, path: str, value: Any) -> "Draft":
        """A copy with one choice changed, checked as a file's value would be."""
        value = paths.field_at(self.game.form, path).read(value)
        return replace(self, choices=paths.put(self.choices, path, value))

    def add(self, path: str, **values: Any) -> "Draft":
        """A copy with one more row in the list at `path`."""
        field, rows = paths.field_at(self.game.form, path), self.get(path)
        assert isinstance(field, Rows)
        field.check_count(len(rows) + 1)
        rows = [*rows, field.new_row(**values)]
        return replace(self, choices=paths.put(self.choices, path, rows))

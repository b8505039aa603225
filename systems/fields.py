"""Django form fields for single choices and house rules.

`clean` takes what a browser posts and `read` takes what a file holds. Both end in the same
validators, and give the value that is stored.
"""

import copy
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError

from systems import controls
from systems.names import NAME_LENGTH, UNPRINTABLE, as_key, fold, quoted, unknown
from systems.numbers import for_file

TEXT_LENGTH = 20_000
MOST_WORDS = 300


class Field(forms.Field):
    # The template whose `control` macro draws this field. A game may name one of its own.
    control = ""
    json_types: ClassVar[tuple[type, ...]] = (str,)
    expected = "text"

    def __init__(
        self,
        label: str | None = None,
        *,
        help: str = "",
        control: str = "",
        ours: bool = False,
        server: bool = False,
        scratch: bool = False,
        **kwargs: Any,
    ) -> None:
        """`ours` marks a house rule whose value isn't the author's. `server` keeps players out.

        A `scratch` field only steers an action, so reviews leave it out.
        """
        kwargs.setdefault("required", False)
        super().__init__(label=label, help_text=help, **kwargs)
        self.control = control or self.control
        self.ours = ours
        self.server = server
        self.scratch = scratch

    def default(self) -> Any:
        return copy.deepcopy(self.initial)

    def read(self, value: Any) -> Any:
        if value is None and self.default() is None:
            return None
        self.check_type(value)
        return self.clean(value)

    def write(self, value: Any) -> Any:
        """The stored value as a file holds it, which `read` turns back."""
        return value

    def check_type(self, value: Any) -> None:
        if type(value) not in self.json_types:
            raise ValidationError(f"Expected {self.expected}, not {quoted(value)}.")

    def typed(self, value: Any) -> str:
        """The stored value as it would be typed, which `clean` turns back."""
        return "" if value is None else str(value)

    def means(self, typed: str, value: Any) -> bool:
        """Whether typing this gives the stored value."""
        try:
            return typed == self.typed(value) or bool(self.clean(typed) == value)
        except ValidationError:
            return False

    def describe(self, value: Any) -> str:
        """The stored value in a diff or a message."""
        return self.typed(value)


class Whole(Field, forms.IntegerField):
    """A whole number in a fixed range. With `initial=None` it may be left blank."""

    control = controls.STEPPER
    json_types = (int, float)
    expected = "a whole number"

    def __init__(
        self,
        low: int,
        high: int,
        label: str | None = None,
        *,
        faces: Mapping[int, str] | None = None,
        **kwargs: Any,
    ) -> None:
        initial = kwargs.setdefault("initial", low)
        wanted = f"Enter a whole number from {low} to {high}"
        messages = {
            "required": f"{wanted}.",
            "invalid": f"{wanted}.",
            "min_value": f"{wanted}, not %(show_value)s.",
            "max_value": f"{wanted}, not %(show_value)s.",
        }
        kwargs |= {"min_value": low, "max_value": high, "required": initial is not None}
        super().__init__(label, error_messages=messages, **kwargs)
        self.faces = faces or {}

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str):
            value = value.replace("−", "-").strip()
            # As a spreadsheet's scientific format writes it.
            if re.fullmatch(r"[+-]?[0-9](\.[0-9]{1,15})?[eE]\+?[0-9]{1,2}", value):
                value = f"{Decimal(value):f}"
        return super().to_python(value)

    def describe(self, value: Any) -> str:
        return self.faces.get(value) or self.typed(value)


class Amount(Field, forms.DecimalField):
    """A whole number or a half, as a GM gives them. It cleans to an exact Number."""

    json_types = (int, float)
    expected = "a number"
    LIMIT = 10**9

    def __init__(self, label: str | None = None, **kwargs: Any) -> None:
        super().__init__(
            label, required=True, min_value=-self.LIMIT, max_value=self.LIMIT, **kwargs
        )

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str):
            value = re.sub(r"(½|1/2|,5)$", ".5", value.replace("−", "-").replace(" ", ""))
        return super().to_python(value)

    def clean(self, value: Any) -> int | Fraction:
        amount = super().clean(value)
        if amount != round(amount, 1) or amount * 2 % 1:
            raise ValidationError(f"Enter a whole number or a half, not {quoted(value)}.")
        return Fraction(amount) if amount % 1 else int(amount)

    def typed(self, value: Any) -> str:
        return str(for_file(value))


class Text(Field, forms.CharField):
    """One line of text. `suggest` lists suggestions, or names the house rule that does."""

    control = controls.TEXT

    def __init__(
        self, label: str | None = None, *, suggest: Sequence[str] | str = (), **kwargs: Any
    ) -> None:
        too_long = "This has %(show_value)d characters, and the most is %(limit_value)d."
        kwargs = {"initial": "", "max_length": NAME_LENGTH, **kwargs}
        super().__init__(label, error_messages={"max_length": too_long}, **kwargs)
        self.suggest = suggest

    def to_python(self, value: Any) -> str:
        text = "\n".join(str(super().to_python(value)).splitlines())
        return self.tidy(unicodedata.normalize("NFC", UNPRINTABLE.sub("", text)))

    def tidy(self, text: str) -> str:
        return " ".join(text.split())


class Prose(Text):
    control = controls.PROSE

    def __init__(self, label: str | None = None, **kwargs: Any) -> None:
        kwargs.setdefault("max_length", TEXT_LENGTH)
        super().__init__(label, **kwargs)

    def tidy(self, text: str) -> str:
        return text.strip()


class Named(Text):
    """The name of a row in a house-rule table, or one that the rules `offer`.

    Any name is stored, so that a change to the table flags the choice and never blanks it.
    """

    control = controls.SELECT

    def __init__(self, label: str | None = None, *, table: str = "", **kwargs: Any) -> None:
        super().__init__(label, **kwargs)
        self.table = table


class Pick(Field):
    """One of a fixed set, by key or label in any case. Without `initial` it may be unchosen."""

    control = controls.SELECT

    def __init__(
        self,
        options: Mapping[str, str],
        label: str | None = None,
        *,
        details: Mapping[str, str] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(label, required=kwargs.get("initial") is not None, **kwargs)
        self.options = options
        self.details = details or {}
        self._keys = {as_key(text): key for key in options for text in (options[key], key)}

    def to_python(self, value: Any) -> str | None:
        if not (key := as_key(value or "")):
            return None
        if key not in self._keys:
            raise unknown(value, self.options, "an option here")
        return self._keys[key]

    def describe(self, value: Any) -> str:
        return self.options.get(value, value or "")


class Flag(Field):
    control = controls.FLAG
    json_types = (bool,)
    expected = "true or false"
    YES = frozenset({"true", "yes", "y", "on", "1", "x"})
    NO = frozenset({"false", "no", "n", "off", "0", ""})

    def __init__(self, label: str | None = None, **kwargs: Any) -> None:
        kwargs.setdefault("initial", False)
        super().__init__(label, **kwargs)

    def to_python(self, value: Any) -> bool:
        if (word := fold(str(value))) not in self.YES | self.NO:
            raise ValidationError(f"Enter yes or no, not {quoted(value)}.")
        return word in self.YES

    def typed(self, value: Any) -> str:
        return "yes" if value else "no"


class Words(Field):
    """A list of short texts, typed with commas, semicolons or new lines between them."""

    control = controls.TEXT
    json_types = (list,)
    expected = "a list of texts"
    word = Text()

    def __init__(self, label: str | None = None, **kwargs: Any) -> None:
        kwargs["initial"] = list(kwargs.get("initial", ()))
        super().__init__(label, **kwargs)

    def to_python(self, value: Any) -> list[str]:
        items = re.split(r"[,;\n]", value) if isinstance(value, str) else value
        if len(items) > MOST_WORDS:
            raise ValidationError(f"This has {len(items)} entries, and the most is {MOST_WORDS}.")
        return [word for item in items if (word := self.word.read(item))]

    def typed(self, value: Any) -> str:
        return ", ".join(value)


class Bonuses(Field):
    """Whole amounts by stat, typed as "Armour +4, Ward +2" or "+4 armour; ward: 2"."""

    control = controls.TEXT
    json_types = (dict,)
    expected = "an object of amounts by stat"
    amount = Whole(-999, 999)
    ENTRY = re.compile(r"([^\d+−:=-]*)[:=]?\s*([+−-]?\s*\d+)(\D*)")

    def __init__(self, stats: Mapping[str, str], label: str | None = None, **kwargs: Any) -> None:
        super().__init__(label, initial={}, **kwargs)
        self.stat = Pick(stats)

    def to_python(self, value: Any) -> dict[str, int]:
        bonuses = {}
        for name, amount in self._entries(value) if isinstance(value, str) else value.items():
            if not (key := self.stat.clean(name)):
                raise ValidationError(f"Say which stat gets {quoted(amount)}.")
            if key in bonuses:
                raise ValidationError(f"{self.stat.describe(key)} is given twice.")
            bonuses[key] = self.amount.read(amount)
        return bonuses

    def _entries(self, text: str) -> Iterable[tuple[str, int]]:
        for entry in Words().clean(text):
            if not (match := self.ENTRY.fullmatch(entry)):
                example = next(iter(self.stat.options.values()))
                raise ValidationError(f"Write {quoted(entry)} like “{example} +2”.")
            yield match[1] + match[3], self.amount.clean(match[2].replace(" ", ""))

    def typed(self, value: Any) -> str:
        # A hyphen, as a spreadsheet's plain CSV would turn a true minus into a question mark.
        return ", ".join(f"{self.stat.describe(key)} {value[key]:+}" for key in sorted(value))

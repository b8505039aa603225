"""A model field for the kit's plain data."""

from fractions import Fraction
from typing import Any

import msgspec
from django.db import models

ENCODER = msgspec.json.Encoder(enc_hook=str)


class PackedField(models.Field):
    """JSON in a text column, read back as `kind`.

    Unlike jsonb it keeps the order of keys, and unlike JSONField it keeps fractions exact.
    Migrations don't see `kind`, so they get plain dicts and lists.
    """

    empty_strings_allowed = False

    def __init__(self, kind: Any = Any, **kwargs: Any) -> None:
        self.decoder = msgspec.json.Decoder(kind, dec_hook=_number)
        kwargs["editable"] = False
        super().__init__(**kwargs)

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *args: Any) -> Any:
        return None if value is None else self.decoder.decode(value)

    def to_python(self, value: Any) -> Any:
        return self.decoder.decode(value) if isinstance(value, str) else value

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else ENCODER.encode(value).decode()

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))


def _number(_kind: type, value: int | str) -> int | Fraction:
    return value if isinstance(value, int) else Fraction(value)

"""A model field for the kit's plain data."""

from functools import lru_cache
from typing import Any

import msgspec
from django.db import models

from systems.numbers import exact

ENCODER = msgspec.json.Encoder(enc_hook=str)


class PackedField(models.Field):
    """JSON in a text column, read back as `kind`.

    Unlike jsonb it keeps the order of keys, and unlike JSONField it keeps fractions exact.
    Migrations don't see `kind`, so they get plain dicts and lists.
    """

    empty_strings_allowed = False

    def __init__(self, kind: Any = Any, *, shared: bool = False, **kwargs: Any) -> None:
        """`shared` decodes the same text only once, for large values that nobody mutates."""
        decode = msgspec.json.Decoder(kind, dec_hook=exact).decode
        self.decode = lru_cache(maxsize=64)(decode) if shared else decode
        kwargs["editable"] = False
        super().__init__(**kwargs)

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *args: Any) -> Any:
        return None if value is None else self.decode(value)

    def to_python(self, value: Any) -> Any:
        return self.decode(value) if isinstance(value, str) else value

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else ENCODER.encode(value).decode()

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))

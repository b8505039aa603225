"""A model field for the kit's plain data."""

import zlib
from functools import lru_cache
from typing import Any

import msgspec
from django.db import models
from django.db.models.query_utils import DeferredAttribute

from systems.numbers import exact

ENCODER = msgspec.json.Encoder(enc_hook=str)


class Squeezed(bytes):
    """A value in a fraction of the memory, for one that waits among thousands to be saved."""

    @classmethod
    def of(cls, value: Any) -> "Squeezed":
        return cls(zlib.compress(ENCODER.encode(value), 1))

    @property
    def text(self) -> str:
        return zlib.decompress(self).decode()


class Unpacking(DeferredAttribute):
    """A model may be given the column's text, which is then decoded only if it is read."""

    def __get__(self, instance: Any, cls: Any = None) -> Any:
        value = super().__get__(instance, cls)
        if isinstance(value, (str, Squeezed)):
            value = vars(instance)[self.field.attname] = self.field.to_python(value)
        return value

    def __set__(self, instance: Any, value: Any) -> None:
        vars(instance)[self.field.attname] = value


class PackedField(models.Field):
    """JSON in a text column, read back as `kind`.

    Unlike jsonb it keeps the order of keys, and unlike JSONField it keeps fractions exact.
    Migrations don't see `kind`, so they get plain dicts and lists.
    """

    descriptor_class = Unpacking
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
        text = value.text if isinstance(value, Squeezed) else value
        return self.decode(text) if isinstance(text, str) else value

    def get_prep_value(self, value: Any) -> str | None:
        text = value.text if isinstance(value, Squeezed) else value
        return text if text is None or isinstance(text, str) else ENCODER.encode(value).decode()

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        return vars(model_instance)[self.attname]

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))

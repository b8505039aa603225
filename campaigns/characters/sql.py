"""The two statements of every spend, by hand. The ORM takes a third of a spend to build them."""

from collections.abc import Iterable
from typing import Any

from django.db import connections
from django.http import Http404

from campaigns.characters.models import Character
from campaigns.packed import PackedField

TABLE = Character._meta.db_table


def fetch(character_id: int, *, lock: bool = False, only: tuple[str, ...] = ()) -> Character:
    """Its campaign is left until needed: a join would give that as it stood before the lock."""
    connection = connections["default"]
    # Kept on the connection, which a plan refers to, so that both go when its thread does.
    plans = vars(connection).setdefault("character_plans", {})
    query, names, converters = plans.get(only) or plans.setdefault(only, _plan(connection, only))
    held = " FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(query + held, [character_id])
        if not (values := list(cursor.fetchone() or ())):
            raise Http404
    for place, column, convert in converters:
        values[place] = convert(values[place], column, connection)
    return Character.from_db("default", names, values)


def _plan(connection: Any, only: tuple[str, ...]) -> tuple[str, list[str], list[Any]]:
    """What the ORM works out afresh for each query: its text, and how to read each column."""
    fields = [field for field in Character._meta.concrete_fields if field.name in only or not only]
    converters = [
        (place, column, convert)
        for place, column in enumerate(field.get_col(TABLE) for field in fields)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
        # Most requests read few of these, and each unpacks itself.
        if not isinstance(column.target, PackedField)
    ]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return f"SELECT {columns} FROM {TABLE} WHERE id = %s", [f.attname for f in fields], converters


def update(character: Character, names: Iterable[str]) -> None:
    """As `character.save(update_fields=names)`."""
    connection = connections["default"]
    fields: list[Any] = [Character._meta.get_field(name) for name in names]
    values = [
        field.get_db_prep_save(getattr(character, field.attname), connection) for field in fields
    ]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {TABLE} SET {columns} WHERE id = %s", [*values, character.pk])

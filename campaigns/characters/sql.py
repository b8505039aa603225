"""The two statements of every spend, by hand. The ORM takes a third of a spend to build them."""

from collections.abc import Iterable
from typing import Any

from django.db import connections
from django.http import Http404

from campaigns.characters.models import Character

TABLE = Character._meta.db_table


def fetch(character_id: int, *, lock: bool = False, columns: str = "*") -> Character:
    """Its campaign is left until needed: a join would give that as it stood before the lock."""
    held = (
        " FOR NO KEY UPDATE"
        if lock and connections["default"].features.has_select_for_update
        else ""
    )
    query = f"SELECT {columns} FROM {TABLE} WHERE id = %s{held}"
    for character in Character.objects.raw(query, [character_id]):
        return character
    raise Http404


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

"""What a person can do to choices or house rules. Doing any of it twice is doing it once."""

from django.core.exceptions import ValidationError

from systems import paths
from systems.fields import Field
from systems.forms import Group, Rows, Values
from systems.names import quoted, row_named


def set_value(form: Group, values: Values, path: str, typed: str) -> Values:
    field = open_field(form, path)
    if isinstance(field, Group | Rows):
        raise ValidationError(f"{field.label} is changed one part at a time.")
    return paths.put(values, path, field.clean(typed))


def add_row(
    form: Group, values: Values, path: str, row_id: str, name: str, house_rules: Values
) -> Values:
    field, rows = _open_list(form, path), paths.get(values, path)
    if paths.position(rows, row_id) is not None:
        return values
    field.check_count(len(rows) + 1)
    given = {"name": name} if name.strip() else {}
    if field.catalogue and (entry := row_named(house_rules[field.catalogue], name)):
        given = {key: v for key, v in from_catalogue(entry).items() if key in field.row.fields}
    return paths.put(values, path, [*rows, field.new_row(row_id, **given)])


def from_catalogue(entry: Values) -> Values:
    """A character's copy of a catalogue row. It keeps the numbers, in case that row is removed."""
    return {key: entry[key] for key in entry if key != "id"} | {"from_catalogue": True}


def remove_row(form: Group, values: Values, path: str) -> Values:
    path, _, row_id = path.rpartition(".")
    _open_list(form, path)
    return paths.put(values, path, [row for row in paths.get(values, path) if row["id"] != row_id])


def open_field(form: Group, path: str) -> Field:
    """The field at `path`, unless only the server may write it."""
    fields = paths.fields_along(form, path)
    if any(field.server for field in fields):
        raise ValidationError(f"{fields[-1].label} comes from the dice, and can't be typed in.")
    return fields[-1]


def _open_list(form: Group, path: str) -> Rows:
    if not isinstance(field := open_field(form, path), Rows):
        raise ValidationError(f"{quoted(path)} is not a list.")
    return field

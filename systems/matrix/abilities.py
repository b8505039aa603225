"""Reading the rows of Hacking Abilities. Increased Attribute is one ability for each attribute."""

from collections import Counter
from collections.abc import Iterable

from systems.forms import Values
from systems.matrix import tables


def raised_attribute(row: Values) -> str | None:
    return row["attribute"] if row["name"] == tables.INCREASED_ATTRIBUTE else None


def title(row: Values) -> str:
    if attribute := raised_attribute(row):
        return f"{row['name']} ({tables.ATTRIBUTE_NAMES[attribute]})"
    return row["name"] or ""


def levels(rows: Iterable[Values]) -> Counter[str]:
    """Levels by ability, with those of Increased Attribute under the attribute's key."""
    found: Counter[str] = Counter()
    for row in rows:
        found[raised_attribute(row) or row["name"]] += row["level"]
    return found

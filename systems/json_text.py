"""JSON as a person uploads it."""

import json
from collections import Counter
from typing import Any

from django.core.exceptions import ValidationError

from systems.names import quoted

MOST_BYTES = 32 * 2**20
DEEPEST = 24


def parse(content: bytes, most_bytes: int = MOST_BYTES) -> Any:
    """JSON within our limits, or a ValidationError that says where it goes wrong."""
    if len(content) > most_bytes:
        raise ValidationError(f"The file is larger than {most_bytes // 2**20} MB.")
    too_deep = ValidationError(f"The file nests more than {DEEPEST} levels deep.")
    try:
        data = json.loads(content, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cause = "it stops short" if error.pos >= len(error.doc.rstrip()) else error.msg
        where = f"line {error.lineno}, column {error.colno}"
        raise ValidationError(f"This is not complete JSON at {where}: {cause}.") from None
    except UnicodeDecodeError:
        raise ValidationError("This is not a JSON file in UTF-8. Save it as UTF-8.") from None
    except ValueError:
        raise ValidationError("The file holds a number that is far too long.") from None
    except RecursionError:
        raise too_deep from None
    if _depth(data) > DEEPEST:
        raise too_deep
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValidationError(f"The key {quoted(key)} is given twice in one object.")
    return values


def _depth(data: Any) -> int:
    depth, level = 0, [data]
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [v for item in level for v in (item.values() if isinstance(item, dict) else item)]
    return depth

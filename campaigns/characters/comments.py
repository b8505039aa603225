"""Comments pinned to a choice."""

from django.core.exceptions import ValidationError

from campaigns.characters.models import Character, Comment
from campaigns.characters.saving import record, save
from campaigns.players.models import Player
from systems import paths

MOST_OPEN = 500


def threads(character: Character) -> dict[str, list[Comment]]:
    """The open comments by path, oldest first."""
    found: dict[str, list[Comment]] = {}
    if character.comment_count:
        for comment in (
            character.comments.filter(resolved=False).select_related("actor").order_by("pk")
        ):
            found.setdefault(comment.path, []).append(comment)
    return found


def pin(character: Character, path: str, text: str, actor: Player) -> None:
    if character.comment_count >= MOST_OPEN:
        raise ValidationError(f"There are {MOST_OPEN} open comments. Resolve some first.")
    label = _label(character, path)
    character.comments.create(
        campaign=character.campaign, actor=actor, path=path, label=label, text=text
    )
    save(character, comment_count=character.comment_count + 1)
    record(character, actor, f"commented on {label}", text)


def resolve(character: Character, path: str, actor: Player) -> None:
    if closed := character.comments.filter(path=path, resolved=False).update(resolved=True):
        save(character, comment_count=character.comment_count - closed)
        record(character, actor, f"resolved the comments on {_label(character, path)}")


def _label(character: Character, path: str) -> str:
    form = character.game.form
    try:
        return paths.label(form, character.draft.choices, path)
    except paths.Gone:
        return " › ".join(str(field.label) for field in paths.fields_along(form, path))

"""What a file may hold besides the build, checked by the same kind of forms as choices."""

from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ValidationError

from campaigns.characters.models import Kind, Source, State
from campaigns.models import Campaign
from systems.character_file import FORMAT, Passed
from systems.dice import Notation
from systems.fields import Field, Flag, Pick, Prose, Text, Whole
from systems.forms import Form, Group, Rows
from systems.names import quoted
from systems.play import MOST_MARKED

MOST_REVISIONS = 5000
MOST_LINES = 200_000


class Moment(Field):
    expected = "a date and time, like 2027-01-31T19:30:00Z"

    def to_python(self, value: Any) -> datetime:
        try:
            moment = datetime.fromisoformat(value.strip())
            if 1970 <= moment.year < 9999:
                return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        except ValueError:
            pass
        raise ValidationError(f"Expected {self.expected}, not {quoted(value)}.")

    def default(self) -> datetime:
        return datetime.now(UTC)


class Counts(Field):
    json_types = (dict,)
    expected = "an object of whole numbers"
    key = Text(max_length=200)

    def __init__(self, lowest: int) -> None:
        super().__init__(initial={})
        self.count = Whole(lowest, MOST_MARKED)

    def to_python(self, value: Any) -> dict[str, int]:
        return {self.key.read(key): self.count.read(count) for key, count in value.items()}


class Faces(Field):
    json_types = (list,)
    expected = "a list of whole numbers"
    face = Whole(1, 9999)

    def to_python(self, value: Any) -> tuple[int, ...]:
        return tuple(map(self.face.read, value))


class Blob(Field):
    """Text that isn't for reading, and so isn't tidied."""


def long_text() -> Prose:
    return Prose(max_length=1_000_000)


def revision_number() -> Whole:
    return Whole(1, 10**6, initial=None)


def log(form: type[Form], noun: str) -> Rows:
    return Rows(form, noun=noun, most=MOST_LINES)


class RollForm(Form):
    purpose = Text(max_length=1000)
    notation = Notation(initial="0", required=True)
    faces = Faces(initial=())
    total = Whole(-(10**7), 10**7)
    key = Text(max_length=1000)
    outcome = Text(max_length=1000)


class EntryForm(Form):
    who = Text(max_length=80)
    at = Moment()


class EventForm(EntryForm):
    deed = long_text()
    note = long_text()
    revision = revision_number()


class CommentForm(EntryForm):
    path = Text(max_length=200)
    label = long_text()
    text = long_text()
    resolved = Flag()


class RollEntryForm(EntryForm):
    title = Text(max_length=1000)
    rolls = log(RollForm, "roll")
    source = Pick(dict(Source.choices), initial=Source.ELSEWHERE)
    abandoned = Flag()


class MoveForm(EntryForm):
    text = long_text()
    difference = Counts(-MOST_MARKED)
    undone = Flag()


class RevisionForm(Form):
    number = Whole(1, 10**6)
    made_at = Moment()
    character = Passed(initial={})
    # As it was stored, for the approved revision. The rest are worked out again.
    sheet = Passed(initial={})


class SecretForm(Form):
    key = Text(max_length=40)
    label = Text()
    text = long_text()
    rolls = log(RollForm, "roll")
    revealed = Flag()


class StandingForm(Form):
    """A character's place in its campaign. Only a campaign's file is believed about this."""

    owner = Text(max_length=80)
    kind = Pick(dict(Kind.choices), initial=Kind.PLAYER)
    state = Pick(dict(State.choices), initial=State.DRAFT)
    hidden = Flag()
    retired = Flag()
    deleted = Flag()
    edited = Flag(initial=True)
    verdict = long_text()
    approved = revision_number()
    submitted = revision_number()
    sent_back = revision_number()
    held = Whole(0, MOST_MARKED)
    offered = Passed(initial={})
    notes = long_text()
    secrets = Rows(SecretForm, noun="secret")


class ExtrasForm(Form):
    portrait = Blob(initial="")
    marks = Counts(0)
    revisions = Rows(RevisionForm, noun="revision", most=MOST_REVISIONS)
    events = log(EventForm, "event")
    comments = log(CommentForm, "comment")
    rolls = log(RollEntryForm, "roll")
    moves = log(MoveForm, "move")
    standing = Group(StandingForm)


class CampaignForm(Form):
    format = Whole(1, FORMAT)
    system = Text()
    name = Text(initial="Imported campaign", required=True)
    house_rules = Passed(initial={})
    sharing = Pick(dict(Campaign.Sharing.choices), initial=Campaign.Sharing.BASICS)
    archived = Flag()
    # Whoever imports the file gets this person's characters.
    exported_by = Text(max_length=80)


EXTRAS, CAMPAIGN = Group(ExtrasForm), Group(CampaignForm)

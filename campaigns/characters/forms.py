"""The small forms around a character."""

from django import forms

from systems.fields import Amount, Prose, Text
from systems.forms import Values
from systems.grants import Adjustment, Award

NOTE_LENGTH = 5000


def reason() -> Text:
    return Text("Reason", max_length=200, required=True)


class GrantForm(forms.Form):
    id = forms.RegexField(r"^[a-z0-9]{1,16}$")
    amount = Amount("Amount")

    def clean_amount(self) -> object:
        if not self.cleaned_data["amount"]:
            raise forms.ValidationError("Zero would change nothing.")
        return self.cleaned_data["amount"]


class AdjustmentForm(GrantForm):
    # "stat:KEY" or "budget:KEY".
    target = forms.RegexField(r"^(stat|budget):", max_length=200, label="What to adjust")
    reason = reason()

    @staticmethod
    def adjustment(values: Values) -> Adjustment:
        kind, _, key = values["target"].partition(":")
        if kind == "stat" and values["amount"].denominator != 1:
            raise forms.ValidationError("A stat is adjusted by a whole number.")
        return Adjustment(
            id=values["id"], amount=values["amount"], reason=values["reason"], **{kind: key}
        )


class AwardForm(GrantForm):
    budget = Text("Budget", required=True)
    note = Text("Note", max_length=200)

    @staticmethod
    def award(values: Values) -> Award:
        return Award(**values)


class WaiverForm(forms.Form):
    rule = Text(required=True)
    reason = reason()


class NoteForm(forms.Form):
    note = Prose("Note", max_length=NOTE_LENGTH)


class CommentForm(forms.Form):
    path = Text("Choice", max_length=200, required=True)
    text = Prose("Comment", max_length=NOTE_LENGTH, required=True)


class NotesForm(forms.Form):
    notes = Prose("Notes", max_length=100_000)
    # The notes as the page loaded them, so that two GMs can't overwrite each other.
    was = Prose(max_length=100_000)


class SecretForm(forms.Form):
    text = Prose("Secret", max_length=NOTE_LENGTH, required=True)


class OverruleForm(forms.Form):
    place = forms.IntegerField(min_value=0)
    typed = Text("The dice", required=True)
    reason = reason()

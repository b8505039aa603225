from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.contrib.auth import forms as auth

from campaigns.players.models import Player, name_key

PASSWORD_HELP = "At least 8 characters. A few words together work well."


def name_field(**kwargs: Any) -> forms.CharField:
    typing = {"autocomplete": "username", "autocorrect": "off", "spellcheck": "false"}
    return forms.CharField(
        label="User name",
        max_length=Player._meta.get_field("username").max_length,
        widget=forms.TextInput({**typing, "autofocus": True}),
        **kwargs,
    )


def password_field(label: str, autocomplete: str, **kwargs: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, widget=widget, **kwargs)


class SignInForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"] = name_field()
        self.fields["password"] = password_field("Password", "current-password")

    def clean_login(self) -> str:
        # Every spelling of a name counts towards the same limit on wrong passwords.
        return name_key(self.cleaned_data["login"])


class SignUpForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = name_field(help_text="What your table calls you.")
        self.fields["password1"] = password_field(
            "Password", "new-password", help_text=PASSWORD_HELP
        )


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = password_field("New password", "new-password", help_text=PASSWORD_HELP)
    new_password2 = password_field("New password again", "new-password")


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    old_password = password_field("Current password", "current-password")


class MailForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Player
        fields = ["email", "wants_mail"]
        labels = {"email": "Email address", "wants_mail": "Mail me when something waits for me"}
        help_texts = {"email": "Optional. With it, you can reset a forgotten password yourself."}

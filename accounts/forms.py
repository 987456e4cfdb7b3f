from django import forms

from accounts.models import NAME_LENGTH


def _password(label: str, autocomplete: str, help_text: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        strip=False,
        max_length=1000,
        widget=forms.PasswordInput({"autocomplete": autocomplete}),
    )


class SignInForm(forms.Form):
    name = forms.CharField(
        label="Your name",
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
    )
    password = _password("Password", "current-password")


class NewAccountForm(SignInForm):
    password = _password("Password", "new-password", "At least 8 characters. No email is needed.")


class SetPasswordForm(forms.Form):
    password = _password("New password", "new-password", "At least 8 characters.")


class ChangePasswordForm(SetPasswordForm):
    current = _password("Current password", "current-password")

    field_order = ["current", "password"]


class TokenForm(forms.Form):
    name = forms.CharField(
        label="What is it for?",
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"placeholder": "Dice bot", "autocomplete": "off"}),
    )
    can_write = forms.TypedChoiceField(
        label="It can",
        choices=[("no", "Only read"), ("yes", "Read, write, post and roll")],
        coerce=lambda answer: answer == "yes",
        initial="no",
        widget=forms.RadioSelect,
    )

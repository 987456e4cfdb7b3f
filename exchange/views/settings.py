from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.receipts import respond_once
from accounts.web import errors_into, posted, show, signed_in_user
from campaigns.actions.campaigns import NAME_LENGTH
from campaigns.forms import described
from exchange.actions import settings as actions
from exchange.settings import SETTINGS


class SettingForm(forms.Form):
    setting = forms.ChoiceField(
        choices=[(key, described(each.name, each.description)) for key, each in SETTINGS.items()],
        initial=next(iter(SETTINGS)),
        widget=forms.RadioSelect,
    )
    name = forms.CharField(
        label="Campaign name",
        max_length=NAME_LENGTH,
        required=False,
        help_text="Leave it blank to use the setting’s name.",
    )


@login_required
def start_from_setting(request: HttpRequest) -> HttpResponse:
    def respond() -> HttpResponse:
        form = SettingForm(posted(request))
        if form.is_valid():
            with errors_into(form):
                gm = actions.start_from_setting(user=signed_in_user(request), **form.cleaned_data)
                guide = SETTINGS[form.cleaned_data["setting"]].guide
                messages.success(request, f"Read “{guide}” first. It is pinned to your GM screen.")
                return redirect(gm.campaign)
        return show(request, "exchange/settings.html", {"form": form})

    return respond_once(request, respond)

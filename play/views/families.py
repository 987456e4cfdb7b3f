from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_gm
from campaigns.actions.sharing import require_manager
from campaigns.models import Member, Visibility
from campaigns.views.base import campaign_view, go_to, sent
from characters.actions.families import find_person
from characters.families import FamilyView, Person
from play.actions import families as actions
from play.forecasts import MOST_YEARS, Forecast


class RetirementForm(forms.Form):
    fate = forms.ChoiceField(label="What happened?", widget=forms.RadioSelect)
    heir = forms.ChoiceField(label="Who takes over?", widget=forms.RadioSelect, required=False)

    def __init__(self, *args: Any, family: FamilyView) -> None:
        super().__init__(*args)
        fates = [(actions.STEPPED_DOWN, "They step down, and live on"), (actions.DIED, "They died")]
        fates = fates[1:] if family.centre.is_dead else fates
        heirs = [*((heir.entry.uid, _introduce(heir)) for heir in family.heirs), ("", "Nobody")]
        for name, choices in {"fate": fates, "heir": heirs}.items():
            self.fields[name].choices = choices  # type: ignore[attr-defined]
            self.initial[name] = choices[0][0]


def _introduce(heir: Person) -> str:
    hidden = "" if heir.entry.visibility == Visibility.PLAYERS else " (not yet known to everyone)"
    return f"{heir.entry}, {heir.relation}, {heir.standing}{hidden}"


@campaign_view
def retire(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = find_person(viewer, uid)
    require_manager(viewer, character.entry)
    family = FamilyView(viewer, character)
    form = RetirementForm(posted(request), family=family)
    if form.is_valid():
        with errors_into(form):
            fate, heir_uid = form.cleaned_data["fate"], form.cleaned_data["heir"]
            actions.retire_character(actor=viewer, uid=uid, fate=fate, heir_uid=heir_uid)
            return go_to(viewer, "character", heir_uid or uid)
    sheet = character.sheet
    context = {
        "entry": character.entry,
        "form": form,
        "has_heirs": bool(family.heirs),
        "money": f"{sheet.money:,}",
        "items": sum(sheet.gear.values()),
    }
    return show(request, "families/retire.html", context)


@campaign_view
def pass_years(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    is_write = request.method == "POST"
    count = sent(request, "years") if is_write else request.GET.get("years", "1")
    forecast, problem = None, ""
    try:
        forecast = Forecast(viewer, count)
        if is_write:
            actions.let_years_pass(actor=viewer, years=count, previewed=sent(request, "previewed"))
            return go_to(viewer, "characters")
    except ValidationError as error:
        problem = " ".join(error.messages)
    context = {"count": count, "most": MOST_YEARS, "forecast": forecast, "problem": problem}
    return render(request, "families/years.html", context, status=422 if problem else 200)

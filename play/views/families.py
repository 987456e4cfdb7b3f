from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from accounts.web import errors_into, posted, show
from campaigns.actions.sharing import require_manager
from campaigns.models import Member, Visibility
from campaigns.views.base import campaign_view, go_to
from characters.actions.families import find_person
from characters.families import FamilyView, Person
from play.actions import families as actions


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

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_gm
from campaigns.models import Entry, Member
from campaigns.views.base import campaign_view, done, go_to, sent
from characters.actions import followers
from characters.actions import lineups as actions
from characters.fields import FAR
from characters.models import Candidate, Character
from characters.projections import SheetView
from rules.creation import limit_choices
from rules.rulesets import Ruleset

_CHOICE = "choice."


class _OrderForm(forms.Form):
    count = forms.IntegerField(
        label="How many", min_value=1, max_value=actions.MOST_AT_ONCE, initial=6
    )
    role = forms.CharField(
        label="Tag them as",
        max_length=40,
        required=False,
        widget=forms.TextInput({"placeholder": "guard"}),
    )
    youngest = forms.IntegerField(min_value=0, max_value=FAR, required=False)
    oldest = forms.IntegerField(min_value=0, max_value=FAR, required=False)
    family_name = forms.CharField(label="Household’s name", max_length=60, required=False)

    def __init__(self, data: Any, ruleset: Ruleset, **options: Any) -> None:
        super().__init__(data, **options)
        for limit in limit_choices(ruleset):
            self.fields[_CHOICE + limit.key] = forms.ChoiceField(
                label=limit.label, choices=[("", "Any"), *limit.options], required=False
            )

    @property
    def order(self) -> actions.Order:
        data = self.cleaned_data
        choices = {
            key.removeprefix(_CHOICE): data[key]
            for key in data
            if key.startswith(_CHOICE) and data[key]
        }
        return actions.Order(
            data["role"], data["family_name"], data["youngest"], data["oldest"], choices
        )


@campaign_view
def lineup(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    ruleset = viewer.campaign.ruleset
    form = _OrderForm(posted(request), ruleset)
    if form.is_valid():
        with errors_into(form):
            asked = form.cleaned_data["count"]
            rolled = actions.order_people(actor=viewer, order=form.order, count=asked)
            if rolled < asked:
                messages.warning(
                    request, f"Those limits are hard to meet. Here are {rolled} of {asked}."
                )
            return redirect(f"{request.path}#lineup")
    context = {
        "form": form,
        "candidates": [
            (each, _sheet_of(viewer, each))
            for each in Candidate.objects.visible_to(viewer).defer("steps")
        ],
    }
    return show(request, "characters/lineup.html", context)


def _sheet_of(viewer: Member, candidate: Candidate) -> SheetView:
    unsaved = Character(
        entry=Entry(title=str(candidate)),
        revision_number=candidate.revision_number,
        stored_sheet=candidate.stored_sheet,
    )
    return SheetView(viewer, unsaved)


@campaign_view
@require_POST
def judge_lineup(request: HttpRequest, viewer: Member) -> HttpResponse:
    uid = sent(request, "candidate")
    match sent(request, "verdict"):
        case "keep":
            actions.keep_people(actor=viewer, uid=uid)
        case "reroll":
            actions.reroll_people(actor=viewer, uid=uid)
        case "dismiss":
            actions.dismiss_people(actor=viewer, uid=uid)
        case "lock" | "unlock" as verdict if uid:
            actions.lock_candidate(actor=viewer, uid=uid, locked=verdict == "lock")
        case _:
            raise forms.ValidationError("Keep, reroll, lock or dismiss them.")
    return done(request, viewer)


@campaign_view
@require_POST
def add_from_stock(request: HttpRequest, viewer: Member) -> HttpResponse:
    added = actions.add_from_stock(
        actor=viewer, key=sent(request, "stock"), count=sent(request, "count") or 1
    )
    if len(added) == 1:
        return go_to(viewer, "character", added[0].entry.uid)
    messages.success(request, f"Added {len(added)}, hidden from the players.")
    return go_to(viewer, "characters")


@campaign_view
@require_POST
def add_follower(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    kind, _, key = sent(request, "follower").partition(":")
    who = {"stock": key} if kind == "stock" else {"follower_uid": key}
    followers.add_follower(actor=viewer, uid=uid, **who)
    return done(request, viewer)


@campaign_view
@require_POST
def release_follower(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    followers.release_follower(actor=viewer, uid=uid)
    return go_to(viewer, "characters")

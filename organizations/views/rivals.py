from collections import Counter
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_player
from campaigns.models import Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from campaigns.views.base import campaign_view, done, sent
from organizations.actions import rivals as actions
from organizations.models import Membership, Organization, RivalOptions


class _RivalForm(forms.Form):
    name = forms.CharField(max_length=TITLE_LENGTH, widget=forms.TextInput({"autofocus": True}))
    head = forms.ChoiceField(
        label="Run by", required=False, help_text="A player’s house has one player’s budget."
    )
    visibility = forms.ChoiceField(label="Who knows that it exists", widget=forms.RadioSelect)

    def __init__(self, *args: Any, viewer: Member) -> None:
        super().__init__(*args)
        hidden = "Only the GM and whoever runs it" if viewer.is_gm else "Only the GM and I"
        self.fields["visibility"].choices = [  # type: ignore[attr-defined]
            (Visibility.GM, hidden),
            (Visibility.PLAYERS, Visibility.PLAYERS.label),
        ]
        self.initial["visibility"] = Visibility.GM if viewer.is_gm else Visibility.PLAYERS
        if viewer.is_gm:
            players = Member.objects.visible_to(viewer).players()
            self.fields["head"].choices = [  # type: ignore[attr-defined]
                ("", "The GM, as a faction"),
                *((player.uid, f"{player}, as their house") for player in players),
            ]
        else:
            del self.fields["head"]


@campaign_view
@require_safe
def organizations(request: HttpRequest, viewer: Member) -> HttpResponse:
    visible = Organization.objects.visible_to(viewer).select_related("entry__owner").by_title()
    sizes = Counter(Membership.objects.visible_to(viewer).values_list("organization", flat=True))
    groups = {
        "The party’s": [each for each in visible if each.is_party],
        "Houses": [each for each in visible if each.is_house],
        "Factions": [each for each in visible if each.is_faction],
    }
    allows_houses = RivalOptions.of(viewer.campaign).allows_houses
    context = {
        "groups": {name: group for name, group in groups.items() if group},
        "sizes": sizes,
        "has_party": any(each.is_party for each in visible),
        "allows_houses": allows_houses,
        "can_found_house": allows_houses and viewer.can_play and not actions.house_of(viewer),
    }
    return show(request, "organizations/rivals.html", context)


@campaign_view
def found_rival(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    form = _RivalForm(posted(request), viewer=viewer)
    if form.is_valid():
        head = form.cleaned_data.pop("head", "")
        with errors_into(form):
            if viewer.is_gm and not head:
                return redirect(actions.found_faction(actor=viewer, **form.cleaned_data).entry)
            return redirect(
                actions.found_house(actor=viewer, head_uid=head, **form.cleaned_data).entry
            )
    return show(request, "organizations/rivals_new.html", {"form": form})


@campaign_view
@require_POST
def allow_houses(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.allow_houses(actor=viewer, allowed=sent(request, "allowed") == "yes")
    return done(request, viewer)

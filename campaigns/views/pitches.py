"""The GM's side of choosing a campaign: the shelf, and the ballots that they hold."""

import hashlib
from collections.abc import Callable
from functools import wraps

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from accounts.receipts import respond_once
from accounts.text import clean_lines, reason_for
from accounts.web import errors_into, posted, refusal, show, signed_in_user, wants_fragment
from campaigns.actions import pitches as actions
from campaigns.forms import BallotForm, PitchForm
from campaigns.models import Ballot, Pitch
from campaigns.standings import Standings
from campaigns.views.base import sent
from campaigns.views.invitations import shareable

_View = Callable[..., HttpResponse]


def _user_view(view: _View) -> _View:
    """Call `view(request, user, ...)` for whoever is signed in, and act once on each write."""

    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: str) -> HttpResponse:
        user = signed_in_user(request)
        try:
            return respond_once(request, lambda: view(request, user, **arguments))
        except ValidationError as error:
            return refusal(request, reason_for(error), status=422)

    return guarded


@_user_view
def shelf(request: HttpRequest, user: User) -> HttpResponse:
    pitches = Pitch.objects.written_by(user)
    form = BallotForm(posted(request))
    ticked = [clean_lines(uid) for uid in request.POST.getlist("pitch_uids")]
    if form.is_valid():
        with errors_into(form):
            return redirect(actions.open_ballot(user=user, pitch_uids=ticked, **form.cleaned_data))
    context = {
        "form": form,
        "ticked": ticked,
        "shelved": pitches.on_the_shelf(),
        "ballots": Ballot.objects.held_by(user).undecided().prefetch_related("pitches"),
        "played": pitches.exclude(campaign=None),
        "trashed": pitches.exclude(trashed_at=None),
    }
    return show(request, "campaigns/pitches.html", context)


@_user_view
def write_pitch(request: HttpRequest, user: User, uid: str = "") -> HttpResponse:
    unplayed = Pitch.objects.written_by(user).filter(campaign=None)
    pitch = get_object_or_404(unplayed, uid=uid) if uid else None
    form = PitchForm(posted(request), initial=model_to_dict(pitch) if pitch else None)
    if form.is_valid():
        with errors_into(form):
            actions.save_pitch(user=user, uid=uid, **form.cleaned_data)
            return redirect("pitches")
    return show(request, "campaigns/pitch.html", {"form": form, "pitch": pitch})


@_user_view
@require_POST
def trash_pitch(request: HttpRequest, user: User, uid: str) -> HttpResponse:
    actions.set_pitch_trashed(user=user, uid=uid, is_trashed=sent(request, "restore") != "yes")
    return redirect("pitches")


@_user_view
@require_safe
def ballot(request: HttpRequest, user: User, uid: str) -> HttpResponse:
    ballot = get_object_or_404(Ballot.objects.held_by(user), uid=uid)
    standings = Standings(ballot)
    rankings = [(ranking.uid, ranking.places) for ranking in standings.rankings]
    version = hashlib.sha256(ascii(rankings).encode()).hexdigest()[:12]
    # The page asks every few seconds, and a needless redraw would take away the focus.
    if wants_fragment(request) and request.GET.get("version") == version:
        return HttpResponse(status=204)
    context = {"ballot": ballot, "standings": standings, "version": version}
    if not wants_fragment(request):
        context |= shareable(request, ballot.voting_path)
    return show(request, "campaigns/ballot.html", context, partial="standings")


@_user_view
@require_POST
def revoke_link(request: HttpRequest, user: User, uid: str) -> HttpResponse:
    actions.revoke_link(user=user, uid=uid)
    return redirect("ballot", uid)


@_user_view
@require_POST
def renew_link(request: HttpRequest, user: User, uid: str) -> HttpResponse:
    actions.renew_link(user=user, uid=uid)
    return redirect("ballot", uid)


@_user_view
@require_POST
def strike_ranking(request: HttpRequest, user: User, uid: str) -> HttpResponse:
    actions.strike_ranking(user=user, uid=uid, ranking_uid=sent(request, "ranking"))
    return redirect("ballot", uid)


@_user_view
@require_POST
def call_off_ballot(request: HttpRequest, user: User, uid: str) -> HttpResponse:
    actions.call_off_ballot(user=user, uid=uid)
    return redirect("pitches")


@_user_view
def close_ballot(request: HttpRequest, user: User, uid: str, pitch_uid: str) -> HttpResponse:
    if request.method == "POST":
        return redirect(actions.close_ballot(user=user, uid=uid, pitch_uid=pitch_uid))
    ballot = get_object_or_404(Ballot.objects.held_by(user), uid=uid)
    if ballot.closed_at:
        return redirect(ballot)
    pitch = get_object_or_404(ballot.pitches, uid=pitch_uid)
    context = {"ballot": ballot, "pitch": pitch, "standings": Standings(ballot)}
    return show(request, "campaigns/close_ballot.html", context)

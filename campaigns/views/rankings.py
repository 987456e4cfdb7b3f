"""The players' side of choosing a campaign: the page that a ballot's link opens."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.forms import NewAccountForm
from accounts.models import User
from accounts.receipts import respond_once
from accounts.views import start_session
from accounts.web import errors_into, posted, refusal, show
from campaigns.actions import pitches as actions
from campaigns.forms import RankingForm
from campaigns.models import Ballot
from campaigns.views.invitations import returning_user

_SAVED = "Your ranking is in. You can change it until the ballot closes."


def rank_pitches(request: HttpRequest, token: str) -> HttpResponse:
    user = request.user if isinstance(request.user, User) else None
    ballots = Ballot.objects.filter(token=token)
    if user and (own := ballots.held_by(user).first()):
        return redirect(own)
    if ballot := ballots.open_to(user).first():
        if user:
            return respond_once(request, lambda: _rank_signed_in(request, ballot, user))
        return _rank_by_name(request, ballot)
    decided = ballots.ranked_by(user).first() if user else None
    if decided and decided.winner and decided.winner.campaign:
        return redirect(decided.winner.campaign)
    return refusal(request, actions.BALLOT_CLOSED, status=404)


def _rank_signed_in(request: HttpRequest, ballot: Ballot, user: User) -> HttpResponse:
    earlier = ballot.rankings.filter(voter=user).first()
    ranking = RankingForm(posted(request), ballot=ballot, earlier=earlier)
    if ranking.is_valid():
        with errors_into(ranking):
            actions.rank_pitches(token=ballot.token, user=user, places=ranking.places)
            return _thank(request, ballot)
    return _show(request, ballot, ranking, has_ranked=bool(earlier))


def _rank_by_name(request: HttpRequest, ballot: Ballot) -> HttpResponse:
    """With nobody to keep a receipt for, a repeat signs in and saves the same ranking again."""
    ranking, account = RankingForm(posted(request), ballot=ballot), NewAccountForm(posted(request))
    # The pitches come first, and a phone would scroll past them to a focused field.
    account.fields["name"].widget.attrs["autofocus"] = False
    if ranking.is_valid() and account.is_valid():
        token, places = ballot.token, ranking.places
        with errors_into(account):
            if user := returning_user(request, **account.cleaned_data):
                actions.rank_pitches(token=token, user=user, places=places)
            else:
                user = actions.rank_as_newcomer(token=token, places=places, **account.cleaned_data)
            start_session(request, user)
            return _thank(request, ballot)
    return _show(request, ballot, ranking, account=account)


def _thank(request: HttpRequest, ballot: Ballot) -> HttpResponse:
    messages.success(request, _SAVED)
    return redirect(ballot.voting_path)


def _show(
    request: HttpRequest, ballot: Ballot, ranking: RankingForm, **more: object
) -> HttpResponse:
    context = {"ballot": ballot, "ranking": ranking, **more}
    response = show(request, "campaigns/rank_pitches.html", context)
    if request.method == "POST":
        response.status_code = 422
    return response

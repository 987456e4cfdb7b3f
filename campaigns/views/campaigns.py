from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from accounts.receipts import respond_once
from accounts.web import errors_into, posted, show, signed_in_user
from campaigns.actions import campaigns as actions
from campaigns.actions.base import require_gm
from campaigns.forms import CampaignForm
from campaigns.models import Ballot, Member
from campaigns.views.base import campaign_view, done, sent
from campaigns.views.fields import save_field


@login_required
@require_safe
def campaigns(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    memberships = Member.objects.filter(user=user, is_active=True)
    ballots = Ballot.objects.undecided().select_related("author").prefetch_related("pitches")
    context = {
        "memberships": memberships.select_related("campaign").order_by("campaign__name"),
        "ballots_held": ballots.held_by(user),
        "ballots_ranked": ballots.ranked_by(user),
    }
    return show(request, "campaigns/campaigns.html", context)


@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    def respond() -> HttpResponse:
        form = CampaignForm(posted(request))
        if form.is_valid():
            with errors_into(form):
                gm = actions.create_campaign(user=signed_in_user(request), **form.cleaned_data)
                return redirect(gm.campaign)
        return show(request, "campaigns/new_campaign.html", {"form": form})

    return respond_once(request, respond)


@campaign_view
@require_safe
def campaign_settings(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    return show(request, "campaigns/settings.html", {})


@campaign_view
@require_POST
def rename_campaign(request: HttpRequest, viewer: Member) -> HttpResponse:
    return save_field(request, viewer, actions.rename_campaign)


@campaign_view
@require_POST
def allow_rerolls(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.allow_rerolls(actor=viewer, allowed=sent(request, "allowed") == "yes")
    return done(request, viewer)


@campaign_view
@require_POST
def show_odds(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.show_odds(actor=viewer, shown=sent(request, "shown") == "yes")
    return done(request, viewer)

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Entry, Member
from campaigns.views.base import campaign_view, done, sent
from campaigns.views.fields import save_field
from organizations.actions import teams as actions
from organizations.models import Organization, Team
from organizations.models.teams import open_to
from organizations.roster import Roster
from organizations.teams import TeamView

_NOT_PLACES = ("character", "person", "organization")
_MOST_PLACES = 300


@campaign_view
@require_safe
def teams(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    organization: Organization = get_object_or_404(open_to(viewer), entry__uid=uid)
    ours = Team.objects.visible_to(viewer).filter(organization=organization)
    teams = [TeamView(viewer, team) for team in ours.select_related("organization__entry")]
    living = Roster(viewer, organization).living
    context = {
        "organization": organization,
        "can_run": organization.is_run_by(viewer),
        "teams": teams,
        "members": sorted(living, key=lambda comrade: comrade.post is not None),
        "unassigned": [comrade.sheet.entry for comrade in living if not comrade.post],
        "places": _place_choices(viewer, teams),
    }
    return show(request, "organizations/teams.html", context)


def _place_choices(viewer: Member, teams: list[TeamView]) -> list[tuple[str, str]]:
    entries = Entry.objects.visible_to(viewer).exclude(kind__in=_NOT_PLACES).without_bodies()
    places = {*entries.order_by("-updated_at")[:_MOST_PLACES], *(t.place for t in teams if t.place)}
    by_name = sorted(places, key=lambda place: (place.kind != "world", place.title, place.pk))
    return [("", "Nowhere listed"), *((each.uid, f"{each} ({each.kind})") for each in by_name)]


@campaign_view
@require_POST
def form_team(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.form_team(actor=viewer, uid=uid, name=sent(request, "name"))
    return done(request, viewer)


@campaign_view
@require_POST
def edit_team(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_team, uid=uid, field=field)


@campaign_view
@require_POST
def disband_team(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.disband_team(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def assign_member(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character, title = sent(request, "character"), sent(request, "title")
    actions.assign_member(actor=viewer, uid=uid, character_uid=character, title=title)
    return done(request, viewer)


@campaign_view
@require_POST
def edit_post(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_post, uid=uid, field=field)


@campaign_view
@require_POST
def promote_post(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.promote_post(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def relieve_post(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.relieve_post(actor=viewer, uid=uid)
    return done(request, viewer)

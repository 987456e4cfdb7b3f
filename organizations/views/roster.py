from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from campaigns.views.fields import save_field
from organizations.actions import recruits
from organizations.actions import roster as actions
from organizations.models import Organization, Team
from organizations.models.teams import open_to
from organizations.roster import Roster

_SKILL_ROWS = range(1, recruits.MOST_WANTED + 1)


@campaign_view
@require_safe
def roster(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    organization = Organization.objects.find(viewer, uid)
    context = {
        "organization": organization,
        "roster": Roster(viewer, organization),
        "is_insider": open_to(viewer).filter(pk=organization.pk).exists(),
        "can_run": organization.is_run_by(viewer),
        "may_hire": recruits.may_hire(viewer),
        "teams": Team.objects.visible_to(viewer).filter(organization=organization),
        "skill_rows": _SKILL_ROWS,
    }
    return show(request, "organizations/roster.html", context)


@campaign_view
@require_POST
def share_character(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.share_character(actor=viewer, uid=uid, character_uid=sent(request, "character"))
    return done(request, viewer)


@campaign_view
@require_POST
def pick_up(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.pick_up(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def write_epitaph(request: HttpRequest, viewer: Member, uid: str, character: str) -> HttpResponse:
    return save_field(request, viewer, actions.write_epitaph, uid=uid, character_uid=character)


@campaign_view
@require_POST
def open_vacancy(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    recruits.open_vacancy(
        actor=viewer,
        uid=uid,
        title=sent(request, "title"),
        wanted=[(sent(request, f"skill{n}"), sent(request, f"rank{n}")) for n in _SKILL_ROWS],
        team_uid=sent(request, "team"),
    )
    return done(request, viewer)


@campaign_view
@require_POST
def close_vacancy(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    recruits.close_vacancy(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def roll_recruits(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    recruits.roll_recruits(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def hire_recruit(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    recruits.hire_recruit(actor=viewer, uid=uid)
    return done(request, viewer)

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Event, Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, go_to, sent
from campaigns.views.fields import save_field
from characters.models import Character
from characters.projections import view_sheets
from organizations.actions import charters as actions
from organizations.charters import OWN_KIND, Charter, skills_needed
from organizations.models import Membership, Organization
from organizations.votes import ballots

_RECENT_CHANGES = 4


@campaign_view
def founding(request: HttpRequest, viewer: Member) -> HttpResponse:
    if request.method == "POST":
        begun = actions.found_organization(actor=viewer, kind=sent(request, "kind"))
        return go_to(viewer, "organization", begun.entry.uid)
    if founded := Organization.objects.of_the_party(viewer):
        return go_to(viewer, "organization", founded.entry.uid)
    return show(request, "organizations/founding.html", {})


@campaign_view
@require_POST
def skip_founding(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.skip_founding(actor=viewer, skipped=sent(request, "skipped") == "yes")
    return done(request, viewer)


@campaign_view
@require_safe
def organization(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    organization = Organization.objects.find(viewer, uid)
    about = EntryView(organization.entry, viewer)
    enlisted = (
        Membership.objects.visible_to(viewer).filter(organization=organization).values("character")
    )
    characters = Character.objects.visible_to(viewer).finished().with_owners().by_title()
    recruits = view_sheets(viewer, characters.party().exclude(pk__in=enlisted))
    changes = Event.objects.visible_to(viewer).filter(subject=organization.entry).as_lines()
    context = {
        "organization": organization,
        "about": about,
        "charter": Charter(viewer, organization),
        "ballots": ballots(viewer, organization).values(),
        "shows_budget": organization.is_party or organization.is_run_by(viewer),
        "can_change": about.can_edit and not organization.is_approved,
        "has_own_kind": organization.kind == OWN_KIND,
        "roster": view_sheets(viewer, characters.filter(pk__in=enlisted)),
        "secret_members": enlisted.filter(is_secret=True).values_list("character", flat=True),
        "recruits": [each for each in recruits if each.can_manage and organization.is_party],
        "changes": changes[:_RECENT_CHANGES],
    }
    return show(request, "organizations/organization.html", context)


@campaign_view
@require_safe
def needs(request: HttpRequest, viewer: Member) -> HttpResponse:
    """Hints for someone who is making a character."""
    organization = Organization.objects.of_the_party(viewer)
    context = {
        "organization": organization,
        "needs": organization and skills_needed(viewer, organization),
    }
    return show(request, "organizations/needs.html", context)


@campaign_view
@require_POST
def edit_charter(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_charter, uid=uid, field=field)


@campaign_view
@require_POST
def rate_area(request: HttpRequest, viewer: Member, uid: str, area: str) -> HttpResponse:
    value, previous = sent(request, "value"), sent(request, "previous")
    actions.rate_area(actor=viewer, uid=uid, area=area, value=value, previous=previous)
    return done(request, viewer)


@campaign_view
@require_POST
def approve_charter(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.approve_charter(actor=viewer, uid=uid, approved=sent(request, "approved") == "yes")
    return done(request, viewer)

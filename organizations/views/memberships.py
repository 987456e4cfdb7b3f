from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from characters.models import Character
from organizations.actions import memberships as actions
from organizations.memberships import view_memberships
from organizations.models import Organization


@campaign_view
@require_safe
def of_organization(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    organization = Organization.objects.find(viewer, uid)
    memberships = view_memberships(viewer, organization=organization)
    others = (
        Character.objects.visible_to(viewer)
        .finished()
        .exclude(pk__in=[each.character.pk for each in memberships])
        .by_title()
    )
    admissible = list(others) if organization.is_run_by(viewer) else []
    context = {
        "organization": organization,
        "memberships": memberships,
        "candidates": [each.entry for each in admissible if each.entry.is_managed_by(viewer)],
    }
    return show(request, "organizations/memberships.html", context)


@campaign_view
@require_safe
def of_character(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    """The part of a character's sheet that this app knows."""
    character = Character.objects.find(viewer, uid)
    context = {"memberships": view_memberships(viewer, character=character)}
    return show(request, "organizations/memberships_on_sheet.html", context)


@campaign_view
@require_POST
def set_membership(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.set_membership(
        actor=viewer,
        uid=uid,
        character_uid=sent(request, "character"),
        is_member=sent(request, "is_member") == "yes",
        is_secret=sent(request, "is_secret") == "yes",
    )
    return done(request, viewer)

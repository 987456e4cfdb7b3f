from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from organizations.actions import memberships as actions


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

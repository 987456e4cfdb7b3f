from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.views.base import campaign_view, done
from characters.actions import changes as actions


@campaign_view
@require_POST
def take_back_change(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.take_back_change(actor=viewer, uid=uid)
    return done(request, viewer)

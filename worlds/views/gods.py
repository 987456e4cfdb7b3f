from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.web import show
from campaigns.actions.entries import find_of_kind
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view


@campaign_view
@require_safe
def god(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    about = EntryView(find_of_kind(viewer, uid, "god"), viewer)
    return show(request, "campaigns/entry.html", {"about": about})

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view
from worlds.models.timeline import TimelineEvent


@campaign_view
@require_safe
def event(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    event = TimelineEvent.objects.find(viewer, uid)
    return show(request, "campaigns/entry.html", {"about": EntryView(event.entry, viewer)})

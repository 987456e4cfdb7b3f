"""One open page's place in the log, and the updates that carry it forward."""

from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest
from django.template.loader import render_to_string

from accounts.models import User
from campaigns.actions.members import note_presence
from campaigns.models import Event, Member
from campaigns.visits import find_visit

# Further behind than this, a page is better redrawn than caught up.
_MOST_AT_ONCE = 100


class Unwelcome(Exception):
    """The session has ended, or its user is not in the campaign."""


class Subscription:
    def __init__(self, session_key: str, campaign_uid: str, after: str) -> None:
        self._session_key = session_key
        self._campaign_uid = campaign_uid
        viewer = self._admit()
        self._viewer_id = viewer.pk
        self.campaign_id = viewer.campaign_id
        events = Event.objects.filter(campaign=viewer.campaign, uid=after)
        self._number: int = events.values_list("number", flat=True).first() or 0

    def next_update(self) -> dict[str, Any]:
        """What the viewer has not had yet; an empty update if there is nothing."""
        viewer = self._admit()
        # Read with the member, so no event below lies past a change of role that we missed.
        latest = viewer.campaign.last_event_number
        if latest == self._number and viewer.pk == self._viewer_id:
            return {}
        unsent = Event.objects.visible_to(viewer).filter(number__range=(self._number + 1, latest))
        events = list(unsent.as_lines()[: _MOST_AT_ONCE + 1])[::-1]
        self._number = latest
        if len(events) > _MOST_AT_ONCE or viewer.pk != self._viewer_id:
            return {"topics": ["access"]}
        if not events:
            return {}
        continued = {event.refers_to_id for event in events if event.refers_to_id}
        revised = (
            Event.objects.visible_to(viewer).filter(pk__in=continued).as_lines()
            if continued
            else []
        )
        return {
            "revised": [_render_line(event, viewer) for event in revised],
            "cursor": events[-1].uid,
            "lines": [_render_line(event, viewer) for event in events if event.in_feed],
            "topics": sorted({topic for event in events for topic in _topics(event)}),
        }

    def _admit(self) -> Member:
        """Checked before every update, so signing out or being removed takes effect at once."""
        request = HttpRequest()
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(self._session_key)
        user = auth.get_user(request)
        visit = isinstance(user, User) and find_visit(user, request.session, self._campaign_uid)
        if not visit:
            raise Unwelcome
        note_presence(visit.member)
        return visit.viewer


def _render_line(event: Event, viewer: Member) -> str:
    context = {"event": event, "viewer": viewer, "campaign": viewer.campaign}
    return render_to_string("events/line.html", context).strip()


def _topics(event: Event) -> list[str]:
    """What a page can watch, to be redrawn when this happens. Rolls and talk change no entry."""
    if event.subject is None or event.topic in ("roll", "post"):
        return [event.topic]
    return [event.topic, event.subject.kind, event.subject.uid]

"""An entry's history, and its earlier texts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.actions import entries as actions
from campaigns.models import Event, Member
from campaigns.prose import render_for
from campaigns.views.base import campaign_view, done, page_of


@campaign_view
@require_safe
def history(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    entry = actions.find_entry(viewer, uid)
    events = Event.objects.visible_to(viewer).filter(subject=entry).as_lines()
    context = {
        "entry": entry,
        "page": page_of(request, events),
        "can_undo": entry.is_editable_by(viewer),
        "shows_changes": True,
    }
    return show(request, "campaigns/history.html", context)


@campaign_view
@require_safe
def revision(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    """The body as it was before the edit with this `uid`."""
    event, entry = actions.find_edit(viewer, uid, ["body"])
    text = event.details["before"]
    context = {
        "entry": entry,
        "event": event,
        "text": text,
        "html": render_for(viewer, text, body_of=entry, is_private=True),
        "can_restore": entry.is_editable_by(viewer),
    }
    return show(request, "campaigns/revision.html", context)


@campaign_view
@require_POST
def restore_revision(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return redirect(actions.restore_revision(actor=viewer, uid=uid))


@campaign_view
@require_POST
def undo_entry_edit(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.undo_entry_edit(actor=viewer, uid=uid)
    return done(request, viewer)

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_gm
from campaigns.actions.sharing import trash_entry
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, sent
from play.actions.fights import trackers as actions
from play.fights.forms import TrackerForm
from play.models.fights import ProgressTracker
from play.views.dialogs import leave_dialog


@campaign_view
def new_tracker(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    form = TrackerForm(posted(request))
    if form.is_valid():
        with errors_into(form):
            runners = form.cleaned_data["runners"].splitlines()
            actions.add_tracker(actor=viewer, **form.cleaned_data | {"runners": runners})
            return leave_dialog(request, viewer, "fights")
    return show(request, "fights/new_tracker.html", {"form": form}, partial="dialog")


@campaign_view
def tracker(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    found = ProgressTracker.objects.find(viewer, uid)
    if request.method != "POST":
        context = {"tracker": found, "about": EntryView(found.entry, viewer)}
        return render(request, "fights/tracker.html", context)
    if "discard" in request.POST:
        trash_entry(actor=viewer, uid=uid)
    else:
        lane, by = sent(request, "lane"), sent(request, "by")
        actions.move_tracker(actor=viewer, uid=uid, lane=lane, by=by)
    return done(request, viewer)

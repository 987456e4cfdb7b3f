from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_gm
from campaigns.models import Entry, Member
from campaigns.models.log_filters import HIGHLIGHTS
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, go_to, page_of, sent
from play.actions import highlights, recaps
from play.actions import sessions as actions
from play.models import GameSession
from play.recaps import log_of_session
from play.views.dialogs import leave_dialog


class PlanForm(forms.Form):
    title = forms.CharField(
        required=False, max_length=actions.TITLE_LENGTH, help_text="The players see it."
    )
    day = forms.DateField(
        label="Date", required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    hour = forms.TimeField(
        label="Time", required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )

    @property
    def plan(self) -> actions.Plan:
        return actions.Plan(*(self.cleaned_data[name] for name in ("title", "day", "hour")))


class NewPlanForm(PlanForm):
    notes = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 8}),
        help_text="Only GMs see them. They are on your screen during the session.",
    )


@campaign_view
@require_safe
def sessions(request: HttpRequest, viewer: Member) -> HttpResponse:
    every = GameSession.objects.visible_to(viewer)
    page = page_of(request, every.started().select_related("opening"))
    recap_ids = [session.recap_id for session in page if session.recap_id]
    context = {
        "planned": every.planned(),
        "page": page,
        "recaps": Entry.objects.visible_to(viewer).without_bodies().in_bulk(recap_ids),
    }
    return show(request, "sessions/sessions.html", context)


@campaign_view
@require_safe
def session(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    session = actions.find_session(viewer, uid)
    entries = Entry.objects.visible_to(viewer).filter(pk__in=[session.notes_id, session.recap_id])
    about = {entry.pk: EntryView(entry, viewer) for entry in entries}
    context = {
        "session": session,
        "notes": about.get(session.notes_id or 0),
        "recap": about.get(session.recap_id or 0),
        "highlights": log_of_session(viewer, session).filter(HIGHLIGHTS).feed().reverse(),
    }
    return show(request, "sessions/session.html", context)


@campaign_view
def plan_session(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    form = NewPlanForm(posted(request))
    if form.is_valid():
        with errors_into(form):
            notes = form.cleaned_data["notes"]
            session = actions.plan_session(actor=viewer, plan=form.plan, notes=notes)
            return go_to(viewer, "game_session", session.uid)
    return show(request, "sessions/plan.html", {"form": form})


@campaign_view
def change_plan(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    require_gm(viewer)
    session = actions.find_session(viewer, uid)
    initial = {"title": session.title, "day": session.day, "hour": session.hour}
    form = PlanForm(posted(request), initial=initial)
    if form.is_valid():
        with errors_into(form):
            actions.change_plan(actor=viewer, uid=uid, plan=form.plan)
            return go_to(viewer, "game_session", uid)
    return show(request, "sessions/plan.html", {"form": form, "session": session})


@campaign_view
@require_POST
def call_off_session(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.call_off_session(actor=viewer, uid=uid)
    return go_to(viewer, "game_sessions")


@campaign_view
@require_POST
def start_session(request: HttpRequest, viewer: Member) -> HttpResponse:
    uid = sent(request, "session")
    actions.start_session(actor=viewer, uid=uid)
    return go_to(viewer, "screen") if uid else done(request, viewer)


@campaign_view
@require_POST
def end_session(request: HttpRequest, viewer: Member) -> HttpResponse:
    return go_to(viewer, "game_session", actions.end_session(actor=viewer).uid)


@campaign_view
@require_POST
def redraft_recap(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    recaps.redraft_recap(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def publish_recap(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    recaps.publish_recap(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def note_moment(request: HttpRequest, viewer: Member) -> HttpResponse:
    is_private = "private" in request.POST
    highlights.note_moment(actor=viewer, text=sent(request, "text"), private=is_private)
    return leave_dialog(request, viewer, "screen" if viewer.is_gm else "table")


@campaign_view
@require_POST
def star_roll(request: HttpRequest, viewer: Member) -> HttpResponse:
    uid = sent(request, "star") or sent(request, "unstar")
    highlights.star_roll(actor=viewer, uid=uid, starred="star" in request.POST)
    return done(request, viewer)

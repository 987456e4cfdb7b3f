from itertools import groupby

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_lines
from accounts.web import show
from campaigns.actions.entries import find_entry
from campaigns.dates import today
from campaigns.models import Member, Visibility
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, sent
from worlds.actions import timeline as actions
from worlds.models.timeline import TimelineEvent
from worlds.timeline import moments_of, years_from
from worlds.timeline_chart import TimelineChart

_PAGE_SIZE = 100


@campaign_view
@require_safe
def timeline(request: HttpRequest, viewer: Member) -> HttpResponse:
    uid = clean_lines(request.GET.get("about", ""))
    subject = find_entry(viewer, uid) if uid else None
    events_only, now = bool(request.GET.get("events")), today(viewer.campaign)
    moments = moments_of(viewer, subject, with_relations=not events_only)
    # Unless a page is asked for, it opens where the event `at` is, or else where now is.
    places = {moment.anchor: number for number, moment in enumerate(moments)}
    place = places.get(f"at-{request.GET.get('at')}", places["now"])
    page = Paginator(moments, _PAGE_SIZE).get_page(request.GET.get("page", place // _PAGE_SIZE + 1))
    by_year = groupby(page, key=lambda moment: moment.date.year)
    context = {
        "subject": subject,
        "page": page,
        "events_only": events_only,
        "has_relations": any(moment.relation for moment in moments),
        "years": [(year, years_from(now, year), list(each)) for year, each in by_year],
        "chart": TimelineChart(page, viewer.campaign.ruleset.calendar),
    }
    return show(request, "timeline/timeline.html", context)


@campaign_view
@require_POST
def add_event(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.add_event(
        actor=viewer,
        title=sent(request, "title"),
        start=sent(request, "start"),
        end=sent(request, "end"),
        body=sent(request, "body"),
        visibility=sent(request, "visibility") or Visibility.PLAYERS,
        entry_uids=filter(None, map(clean_lines, request.POST.getlist("entry"))),
    )
    return done(request, viewer)


@campaign_view
@require_safe
def event(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    event = TimelineEvent.objects.find(viewer, uid)
    context = {
        "about": EntryView(event.entry, viewer),
        "event": event,
        "ago": years_from(today(viewer.campaign), event.date.year),
        "ties": event.ties.visible_to(viewer).without_bodies().by_title(),
    }
    return show(request, "timeline/event.html", context)


@campaign_view
@require_POST
def date_event(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    start, end = sent(request, "start"), sent(request, "end")
    previous = request.POST.get("previous")
    actions.date_event(actor=viewer, uid=uid, start=start, end=end, previous=previous)
    return done(request, viewer)


@campaign_view
@require_POST
def tie_event(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.tie_event(actor=viewer, uid=uid, entry_uid=sent(request, "entry"))
    return done(request, viewer)


@campaign_view
@require_POST
def untie_event(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.untie_event(actor=viewer, uid=uid, entry_uid=sent(request, "entry"))
    return done(request, viewer)

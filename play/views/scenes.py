from collections import defaultdict

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_lines
from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_gm
from campaigns.models import Event, Member
from campaigns.views.base import campaign_view, done, page_of, sent
from campaigns.views.events import Stretch
from characters.projections import view_sheets
from play.actions import posts
from play.actions import scenes as actions
from play.models.scenes import CastMember, Scene, SceneTurn, Secrecy
from play.scenes.forms import SceneForm, place_choices
from play.scenes.panels import SceneView, unread_counts, unread_events
from play.scenes.turns import turns_awaiting
from play.scenes.whereabouts import current_scene
from play.views.dialogs import leave_dialog

# A scene's page shows all that is unread, within reason, and some of what led up to it.
_FEWEST_LINES = 25
_MOST_LINES = 200


@campaign_view
@require_safe
def scenes(request: HttpRequest, viewer: Member) -> HttpResponse:
    visible = Scene.objects.visible_to(viewer).defer("entry__body")
    ordered = visible.alias(is_over=Q(ended_at__isnull=False)).order_by(
        "is_over", "-ended_at", F("started_at").desc(nulls_last=True), "pk"
    )
    page = page_of(request, ordered)
    shown = list(page)
    casts = defaultdict(list)
    for part in CastMember.objects.visible_to(viewer).filter(scene__in=shown):
        casts[part.scene_id].append(part.character.entry)
    context = {
        "page": page,
        "groups": [
            ("Running", [each for each in shown if each.is_running]),
            ("Prepared", [each for each in shown if not each.started_at]),
            ("Ended", [each for each in shown if each.ended_at]),
        ],
        "casts": casts,
        "sends_mail": settings.SENDS_MAIL,
        "unread": unread_counts(viewer, shown),
        "turns": {turn.scene_id: turn for turn in SceneTurn.objects.open().filter(scene__in=shown)},
        "awaiting": {turn.scene_id for turn in turns_awaiting(viewer)},
    }
    return show(request, "scenes/scenes.html", context)


@campaign_view
def new_scene(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    form = SceneForm(posted(request), viewer=viewer)
    if form.is_valid():
        readers = form.cleaned_data.pop("readers")
        with errors_into(form), transaction.atomic():
            uid = actions.prepare_scene(actor=viewer, **form.cleaned_data).entry.uid
            if readers != "nobody":
                actions.start_scene(actor=viewer, uid=uid, is_public=readers == "everyone")
            return leave_dialog(request, viewer, "scene", uid)
    return show(request, "scenes/new.html", {"form": form}, partial="dialog")


@campaign_view
@require_safe
def scene(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    view = SceneView(viewer, Scene.objects.find(viewer, uid))
    events = Event.objects.visible_to(viewer).filter(scene=view.entry)
    feed = events.feed()
    if before := clean_lines(request.GET.get("before", "")):
        feed = feed.filter(number__lt=get_object_or_404(events, uid=before).number)
    unread = unread_events(viewer).filter(scene=view.entry).order_by("number")
    first_unread = unread.first()
    since = feed.filter(number__gte=first_unread.number).count() if first_unread else 0
    length = min(_FEWEST_LINES + since, _MOST_LINES)
    lines = list(feed[: length + 1])
    mine = [part.character for part in view.cast if part.player_id == viewer.pk]
    context = {
        "scene": view,
        "about": view.about,
        "feed": Stretch(lines[:length], has_earlier=len(lines) > length),
        "before": before,
        "first_unread": first_unread,
        "is_current": current_scene(viewer) == view.scene,
        "mine": view_sheets(viewer, mine),
        "places": place_choices(viewer, view.place) if viewer.is_gm else [],
        "secrecies": Secrecy.choices,
    }
    return show(request, "scenes/scene.html", context, partial="lines")


@campaign_view
@require_POST
def start_scene(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.start_scene(actor=viewer, uid=uid, is_public=sent(request, "readers") == "everyone")
    return done(request, viewer)


@campaign_view
@require_POST
def end_scene(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.end_scene(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def add_to_cast(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.add_to_cast(actor=viewer, uid=uid, character_uid=sent(request, "character"))
    return done(request, viewer)


@campaign_view
@require_POST
def drop_from_cast(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.drop_from_cast(actor=viewer, uid=uid, character_uid=sent(request, "character"))
    return done(request, viewer)


@campaign_view
@require_POST
def turn_to_scene(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.turn_to_scene(actor=viewer, uid=sent(request, "scene"))
    return done(request, viewer)


@campaign_view
@require_POST
def mark_read(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.mark_read(actor=viewer, uid=uid, event_uid=sent(request, "event"))
    return HttpResponse(status=204)


@campaign_view
@require_POST
def post(request: HttpRequest, viewer: Member) -> HttpResponse:
    posts.post(
        actor=viewer,
        text=sent(request, "text"),
        scene_uid=sent(request, "scene"),
        voice=sent(request, "voice"),
        alias=sent(request, "alias"),
        to=sent(request, "to"),
    )
    return done(request, viewer)

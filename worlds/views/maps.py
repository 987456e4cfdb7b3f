from pathlib import PurePath

from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Member, Visibility
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, page_of, sent, sent_picture, stored_picture
from worlds.actions import maps as actions
from worlds.maps import prepare_map
from worlds.models.maps import Map, Pin


@campaign_view
@require_safe
def maps(request: HttpRequest, viewer: Member) -> HttpResponse:
    page = page_of(request, Map.objects.visible_to(viewer).by_title())
    return show(request, "maps/maps.html", {"page": page})


@campaign_view
@require_POST
def add_map(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    file = sent_picture(request)
    chart = actions.add_map(
        actor=viewer,
        title=sent(request, "title").strip() or PurePath(file.name).stem,
        picture=prepare_map(file),
        visibility=sent(request, "visibility") or Visibility.GM,
    )
    return redirect(chart.entry)


@campaign_view
@require_safe
def map_page(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    chart = Map.objects.find(viewer, uid)
    pins = Pin.objects.visible_to(viewer).filter(map=chart).order_by(Lower("entry__title"), "pk")
    context = {"about": EntryView(chart.entry, viewer), "map": chart, "pins": pins}
    return show(request, "maps/map.html", context)


@campaign_view
@require_safe
def map_picture(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    chart = Map.objects.find(viewer, uid)
    return stored_picture(request, chart.thumbnail if "small" in request.GET else chart.picture)


@campaign_view
@require_POST
def replace_map(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    Map.objects.find(viewer, uid)
    require_gm(viewer)
    actions.replace_map(actor=viewer, uid=uid, picture=prepare_map(sent_picture(request)))
    return done(request, viewer)


@campaign_view
@require_POST
def pin_entry(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.pin_entry(
        actor=viewer,
        uid=uid,
        entry_uid=sent(request, "entry"),
        x=sent(request, "x"),
        y=sent(request, "y"),
        is_secret=bool(sent(request, "secret")),
    )
    return done(request, viewer)


@campaign_view
@require_POST
def hide_pin(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.hide_pin(actor=viewer, uid=uid, is_secret=bool(sent(request, "secret")))
    return done(request, viewer)


@campaign_view
@require_POST
def remove_pin(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.remove_pin(actor=viewer, uid=uid)
    return done(request, viewer)

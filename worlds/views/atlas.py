from collections.abc import Iterable
from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_lines
from accounts.web import show, wants_fragment
from campaigns.actions.sharing import who_sees
from campaigns.models import Entry, Member, Visibility
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, go_to, sent
from campaigns.views.fields import save_field
from worlds.actions import clusters, discovery, systems
from worlds.actions.worlds import edit_star as edit_star_action
from worlds.atlas import view_cluster, view_systems
from worlds.charts import StarMap, lay_out_orbits
from worlds.facts import view_facts
from worlds.models import World
from worlds.models.atlas import Cluster, StarSystem
from worlds.selection import Selection


@campaign_view
@require_safe
def atlas(request: HttpRequest, viewer: Member) -> HttpResponse:
    """The star map if the viewer knows just one, or else the list of all that they know."""
    known = Cluster.objects.visible_to(viewer)[:2]
    if len(known) == 1:
        return go_to(viewer, "cluster", known[0].entry.uid)
    return go_to(viewer, "worlds")


@campaign_view
@require_safe
def cluster(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    row = Cluster.objects.find(viewer, uid)
    cluster = view_cluster(viewer, row)
    selection = Selection(cluster, request.GET, by_gm=viewer.is_gm)
    entries = [system.entry for system in cluster.systems if system.entry]
    context = {
        "about": _about(row.entry, viewer, besides=entries),
        "cluster": cluster,
        "map": StarMap(cluster, selection),
        "keeps_chart": "Muster-Only-Query" in request.headers,
        "selection": selection,
        "here": request.path,
        **revealing(viewer, (selection.system and selection.system.entry) or row.entry),
    }
    if viewer.is_gm:
        lone = Q(pk__in=World.objects.filter(system=None))
        lone |= Q(pk__in=StarSystem.objects.filter(cluster=None))
        context |= {
            "seed": row.seed,
            "discovered": sum(entry.visibility == Visibility.PLAYERS for entry in entries),
            "trashed": clusters.trashed_contents(viewer, row).count(),
            "unplaced": Entry.objects.visible_to(viewer).filter(lone).without_bodies().by_title(),
        }
    return show(request, "atlas/cluster.html", context)


@campaign_view
@require_safe
def system(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    row = StarSystem.objects.find(viewer, uid)
    [system] = view_systems(viewer, [row])
    context = {
        "about": _about(row.entry, viewer, besides=[world.entry for world in system.worlds]),
        "system": system,
        "diagram": lay_out_orbits(system),
        "facts": view_facts(system.tables, system.star, opened=request.GET.get("fact", "")),
        "map_url": map_url(viewer, row),
    }
    return show(request, "atlas/system.html", context | revealing(viewer, row.entry))


@campaign_view
@require_POST
def reveal_place(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    if sent(request, "undo"):
        discovery.hide_place(actor=viewer, uid=uid)
    else:
        discovery.reveal_place(
            actor=viewer,
            uid=uid,
            member_uids=map(clean_lines, request.POST.getlist("member")),
            depth=sent(request, "depth") or discovery.Depth.SURVEYED,
            with_neighbours=bool(sent(request, "neighbours")),
        )
    return done(request, viewer)


@campaign_view
@require_POST
def edit_star(request: HttpRequest, viewer: Member, uid: str, fact: str) -> HttpResponse:
    return save_field(request, viewer, edit_star_action, uid=uid, fact=fact)


@campaign_view
@require_POST
def add_to_system(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    """A giant or a belt, or with no `kind` a world."""
    if kind := sent(request, "kind"):
        change = systems.remove_body if sent(request, "undo") else systems.add_body
        change(actor=viewer, uid=uid, kind=kind, orbit_au=sent(request, "orbit"))
    else:
        systems.add_world(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def place_system(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    place, entry_uid = sent(request, "hex"), sent(request, "entry")
    clusters.place_system(actor=viewer, uid=uid, hex=place, entry_uid=entry_uid)
    return done(request, viewer)


@campaign_view
@require_POST
def set_route(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    end, days, is_secret = sent(request, "end"), sent(request, "days"), sent(request, "secret")
    if sent(request, "undo"):
        clusters.close_route(actor=viewer, uid=uid, end_uid=end)
    else:
        clusters.set_route(actor=viewer, uid=uid, end_uid=end, days=days, is_secret=bool(is_secret))
    return done(request, viewer)


@campaign_view
@require_POST
def trash_cluster(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    if sent(request, "undo"):
        clusters.restore_contents(actor=viewer, uid=uid)
        return done(request, viewer)
    clusters.trash_cluster(actor=viewer, uid=uid)
    url = reverse("worlds", args=[viewer.campaign.uid])
    return HttpResponse(headers={"HX-Redirect": url}) if wants_fragment(request) else redirect(url)


def map_url(viewer: Member, system: StarSystem) -> str:
    """Of the star map with this system chosen, if the viewer can see that map."""
    cluster = Cluster.objects.visible_to(viewer).filter(pk=system.cluster_id).first()
    return f"{cluster.entry.url_in(viewer.campaign)}?at={system.entry.uid}" if cluster else ""


def revealing(viewer: Member, entry: Entry) -> dict[str, Any]:
    """The context for `atlas/parts.html#reveal`."""
    if not viewer.is_gm:
        return {}
    return {
        "members": Member.objects.visible_to(viewer).except_gms(),
        "readers": who_sees(viewer, entry),
        "depths": discovery.Depth.choices,
    }


def _about(entry: Entry, viewer: Member, *, besides: Iterable[Entry | None]) -> EntryView:
    """What is already on the page's chart is not listed again as lying inside."""
    about, charted = EntryView(entry, viewer), set(besides)
    about.children = [child for child in about.children if child not in charted]
    return about

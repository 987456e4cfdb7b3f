from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, gated_image, sent
from campaigns.views.fields import save_field
from worlds.actions import discovery
from worlds.actions import worlds as actions
from worlds.atlas import view_systems
from worlds.facts import view_facts
from worlds.models import World
from worlds.models.atlas import Cluster, StarSystem
from worlds.projections import WorldView, view_world, view_worlds
from worlds.views.atlas import map_url, revealing

_WORLDS_A_PAGE = 24


@campaign_view
@require_safe
def worlds(request: HttpRequest, viewer: Member) -> HttpResponse:
    known = view_worlds(viewer.campaign, viewer, World.objects.visible_to(viewer).by_title())
    sort = request.GET.get("sort", "")
    listed = [world for world in known if not sort or sort in _sorts_of(world)]
    clusters = Cluster.objects.visible_to(viewer).by_title()
    lone = StarSystem.objects.visible_to(viewer).exclude(cluster__in=clusters).by_title()
    sorts = sorted(set().union(*map(_sorts_of, known)))
    context = {
        "page": Paginator(listed, _WORLDS_A_PAGE).get_page(request.GET.get("page")),
        "clusters": clusters,
        "systems": view_systems(viewer, lone),
        "sorts": [(each, each.replace("_", " ")) for each in sorts] if len(known) > 6 else [],
        "sort": sort,
    }
    return show(request, "worlds/worlds.html", context)


def _sorts_of(world: WorldView) -> set[str]:
    earned = {"inhabited": world.is_inhabited, "odd": bool(world.oddities)}
    return {*world.tags, *(sort for sort, holds in earned.items() if holds)}


@campaign_view
@require_safe
def world(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    world = view_world(viewer, uid)
    about = EntryView(world.entry, viewer)
    secret_facts = [secret for secret in about.secrets if secret.field and viewer.is_gm]
    about.secrets = [secret for secret in about.secrets if not secret.field]
    system = StarSystem.objects.visible_to(viewer).filter(pk=world.system_id).first()
    facts = view_facts(world.tables, world.facts, secret_facts, request.GET.get("fact", ""))
    context = {
        "world": world,
        "about": about,
        "facts": facts,
        "has_secret_facts": any(fact.secrecy for fact in facts),
        "system": system and system.entry,
        "star_facts": system.star.keys() if system and viewer.is_gm else (),
        "map_url": system and map_url(viewer, system),
    }
    return show(request, "worlds/world.html", context | revealing(viewer, world.entry))


@campaign_view
@require_POST
def edit_fact(request: HttpRequest, viewer: Member, uid: str, fact: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_fact, uid=uid, fact=fact)


@campaign_view
@require_POST
def reroll_world(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.reroll_world(actor=viewer, uid=uid, keep=request.POST.getlist("keep"))
    return done(request, viewer)


@campaign_view
@require_POST
def undo_world_change(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.undo_world_change(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def conceal_fact(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    """With no fact named, all of them."""
    if fact := sent(request, "fact"):
        actions.conceal_fact(actor=viewer, uid=uid, fact=fact)
    else:
        discovery.conceal_survey(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def reveal_survey(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    discovery.reveal_survey(actor=viewer, uid=uid, member_uid=sent(request, "member"))
    return done(request, viewer)


@campaign_view
@require_safe
def globe(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    world = view_world(viewer, uid)
    return gated_image(request, "image/webp", world.globe_version, world.globe)

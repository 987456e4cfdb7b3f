import hashlib
import secrets

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, gated_image, go_to, page_of, sent
from worlds.actions import worlds as actions
from worlds.models import World
from worlds.projections import Candidate, Survey, view_world, view_worlds

_CANDIDATES = 6


@campaign_view
@require_safe
def worlds(request: HttpRequest, viewer: Member) -> HttpResponse:
    page = page_of(request, World.objects.visible_to(viewer).by_title())
    context = {"page": page, "worlds": view_worlds(viewer.campaign, viewer, page)}
    return show(request, "worlds/worlds.html", context)


@campaign_view
@require_safe
def roll_worlds(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    return go_to(viewer, "rolled_worlds", secrets.token_hex(8))


@campaign_view
@require_safe
def rolled_worlds(request: HttpRequest, viewer: Member, batch: str) -> HttpResponse:
    require_gm(viewer)
    seeds = [hashlib.sha256(f"{batch}/{n}".encode()).hexdigest()[:24] for n in range(_CANDIDATES)]
    kept = {
        world.seed: world.entry for world in World.objects.visible_to(viewer).filter(seed__in=seeds)
    }
    candidates = [(Candidate(viewer.campaign, seed), kept.get(seed)) for seed in seeds]
    return show(request, "worlds/rolled.html", {"candidates": candidates})


@campaign_view
@require_POST
def keep_world(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.keep_world(
        actor=viewer, seed=sent(request, "seed"), visibility=sent(request, "visibility")
    )
    return done(request, viewer)


@campaign_view
@require_safe
def world(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    world = view_world(viewer, uid)
    about = EntryView(
        world.entry, viewer, {row.key: f"{row.label}: {row.text}" for row in world.rows}
    )
    secret_facts = {secret.field for secret in about.secrets}
    context = {"world": world, "about": about, "secret_facts": secret_facts}
    return show(request, "worlds/world.html", context)


@campaign_view
@require_POST
def conceal_fact(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.conceal_fact(actor=viewer, uid=uid, fact=sent(request, "fact"))
    return done(request, viewer)


@campaign_view
@require_safe
def globe(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return _globe_of(request, view_world(viewer, uid))


@campaign_view
@require_safe
def rolled_globe(request: HttpRequest, viewer: Member, seed: str) -> HttpResponse:
    require_gm(viewer)
    return _globe_of(request, Candidate(viewer.campaign, seed))


def _globe_of(request: HttpRequest, survey: Survey) -> HttpResponse:
    return gated_image(request, "image/svg+xml", survey.globe_version, survey.globe)

"""Rolling worlds, systems and clusters to look at, and keeping those that please."""

import re
from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, gated_image, sent
from rules.worlds import WorldTables, roll_cluster, roll_system, roll_world
from worlds.actions import worlds as actions
from worlds.actions.clusters import keep_cluster
from worlds.actions.systems import keep_system
from worlds.atlas import preview_cluster, preview_system
from worlds.charts import StarMap, lay_out_orbits
from worlds.facts import view_facts
from worlds.models import World
from worlds.projections import Candidate, tables_for
from worlds.roll_form import RollForm

_CANDIDATES = 6
_SEED_LENGTH = 32
_EXAMPLES = 4


@campaign_view
@require_safe
def roll_worlds(request: HttpRequest, viewer: Member) -> HttpResponse:
    """Leads to the roll's own address: for the seed that was typed, or else a new one."""
    require_gm(viewer)
    form = RollForm(tables_for(viewer.campaign), request.GET)
    typed = re.sub(r"[^A-Za-z0-9_]+", "-", request.GET.get("seed", ""))[:_SEED_LENGTH].strip("-")
    url = reverse("rolled_worlds", args=[viewer.campaign.uid, typed or actions.new_seed()])
    return redirect(f"{url}?{form.query}" if request.GET else url)


@campaign_view
@require_safe
def rolled_worlds(request: HttpRequest, viewer: Member, seed: str) -> HttpResponse:
    require_gm(viewer)
    if len(seed) > _SEED_LENGTH:
        raise Http404
    tables = tables_for(viewer.campaign)
    form = RollForm(tables, request.GET)
    context = {"form": form, "seed": seed}
    if form.is_valid():
        context |= _PREVIEWS[form.scale](viewer, tables, form, seed)
    return show(request, "worlds/rolled.html", context)


@campaign_view
@require_POST
def keep_world(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    tables = tables_for(viewer.campaign)
    form = _accepted(RollForm(tables, QueryDict(sent(request, "asked"))))
    seed, visibility = actions.clean_seed(sent(request, "seed")), sent(request, "visibility")
    if form.scale == "cluster":
        cluster = roll_cluster(tables, seed, form.systems, form.fixed)
        return redirect(keep_cluster(actor=viewer, rolled=cluster, visibility=visibility).entry)
    if form.scale == "system":
        system = roll_system(tables, seed, form.fixed)
        return redirect(keep_system(actor=viewer, rolled=system, visibility=visibility).entry)
    actions.keep_world(actor=viewer, seed=seed, visibility=visibility, fixed=form.fixed)
    return done(request, viewer)


@campaign_view
@require_safe
def rolled_globe(request: HttpRequest, viewer: Member, seed: str) -> HttpResponse:
    require_gm(viewer)
    tables = tables_for(viewer.campaign)
    form = _accepted(RollForm(tables, request.GET))
    if form.scale == "world":
        rolled = roll_world(tables, seed, form.fixed)
    else:
        numbered = {str(n): w for n, w in enumerate(roll_system(tables, seed, form.fixed).worlds)}
        rolled = numbered.get(request.GET.get("world", ""), numbered["0"])
    world = Candidate(tables, rolled)
    return gated_image(request, "image/webp", world.globe_version, world.globe)


def _accepted(form: RollForm) -> RollForm:
    if not form.is_valid():
        raise ValidationError([str(error) for errors in form.errors.values() for error in errors])
    return form


def _globe_url(viewer: Member, form: RollForm, seed: str) -> str:
    return f"{reverse('rolled_globe', args=[viewer.campaign.uid, seed])}?{form.query}"


def _worlds(viewer: Member, tables: WorldTables, form: RollForm, seed: str) -> dict[str, Any]:
    seeds = [seed, *(f"{seed}-{number + 1}" for number in range(1, _CANDIDATES))]
    kept = World.objects.visible_to(viewer).filter(seed__in=seeds, fixed=form.fixed)
    entries = {world.seed: world.entry for world in kept}
    worlds = [
        Candidate(tables, roll_world(tables, each, form.fixed), _globe_url(viewer, form, each))
        for each in seeds
    ]
    return {"candidates": [(w, view_facts(tables, w.facts), entries.get(w.seed)) for w in worlds]}


def _system(viewer: Member, tables: WorldTables, form: RollForm, seed: str) -> dict[str, Any]:
    globe_url = f"{_globe_url(viewer, form, seed)}&world="
    system = preview_system(tables, roll_system(tables, seed, form.fixed), globe_url=globe_url)
    return {"system": system, "diagram": lay_out_orbits(system)}


def _cluster(viewer: Member, tables: WorldTables, form: RollForm, seed: str) -> dict[str, Any]:
    rolled = roll_cluster(tables, seed, form.systems, form.fixed)
    cluster = preview_cluster(tables, rolled)
    worlds = [world for system in cluster.systems for world in system.worlds]
    examples = {oddity.key: (world, oddity) for world in worlds for oddity in world.oddities}
    return {
        "name": rolled.name,
        "cluster": cluster,
        "map": StarMap(cluster),
        "worlds": worlds,
        "inhabited": sum(world.is_inhabited for world in worlds),
        "odd": sum(bool(world.oddities) for world in worlds),
        "examples": list(examples.values())[:_EXAMPLES],
    }


_PREVIEWS = {"world": _worlds, "system": _system, "cluster": _cluster}

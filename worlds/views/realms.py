import secrets
from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods, require_POST

from accounts.text import clean_line
from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from rules import lands
from rules.relations import RELATION_KINDS
from rules.rulesets.lands import LandRules
from worlds.actions import realms as actions
from worlds.realm_maps import map_of_region
from worlds.views.places import slices_of


@campaign_view
@require_http_methods(["GET", "HEAD", "POST"])
def roll_realm(request: HttpRequest, viewer: Member) -> HttpResponse:
    """The address holds the seed and the held facts, so it shows the same realm every time."""
    require_gm(viewer)
    ruleset = viewer.campaign.ruleset
    if (rules := ruleset.lands) is None:
        return show(request, "places/roll.html", {})
    if request.method == "POST":
        return _keep(request, viewer, rules)
    held = _held(rules, request.GET)
    seed = clean_line(request.GET.get("seed", ""), "seed", actions.SEED_LENGTH, required=False)
    if not seed:
        return redirect(f"{request.path}?{_query(_new_seed(), held)}")
    region = lands.roll_region(ruleset, seed, held)
    context = _controls(rules, region, held) | _preview(viewer, rules, region)
    return show(request, "places/roll.html", context)


def _new_seed() -> str:
    return secrets.token_hex(5)


def _query(seed: str, held: Mapping[str, str]) -> str:
    return urlencode({"seed": seed, **{key: row for key, row in held.items() if row}})


def _keep(request: HttpRequest, viewer: Member, rules: LandRules) -> HttpResponse:
    typed = {name: sent(request, name) for name in ("seed", "name", "visibility")}
    realm = actions.keep_realm(actor=viewer, held=_held(rules, request.POST), **typed)
    return go_to(viewer, "realm", realm.uid)


def _held(rules: LandRules, query: QueryDict) -> dict[str, str]:
    return {key: row for key in rules.tables if (row := query.get(key))}


def _controls(rules: LandRules, region: lands.Region, held: dict[str, str]) -> dict[str, object]:
    """Each table comes with the query that holds its row, or lets go of it."""
    tables = []
    for key, table in rules.tables.items():
        rolled = region.rolled.get(key, "")
        switch = _query(region.realm.seed, held | {key: "" if key in held else rolled})
        tables.append((key, table, rolled, table.rows.get(rolled), switch))
    return {"held": held, "tables": tables, "reroll": _query(_new_seed(), held)}


def _preview(viewer: Member, rules: LandRules, region: lands.Region) -> dict[str, object]:
    realm = region.realm
    return {
        "realm": realm,
        "description": lands.description(rules, realm.profile, realm.seed),
        "oddities": lands.find_oddities(rules, realm.profile),
        "map": map_of_region(rules, region),
        "slices": slices_of(viewer, realm.profile.faiths),
        "towns": [(town, lands.summary(rules, town.profile)) for town in region.towns],
        "neighbours": [
            (each, RELATION_KINDS[each.tie.relation], lands.summary(rules, each.realm.profile))
            for each in region.neighbours
        ],
    }


@campaign_view
@require_POST
def settle_realm(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.settle_realm(actor=viewer, uid=uid)
    return done(request, viewer)

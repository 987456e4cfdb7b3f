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
    if not seed or request.GET.keys() - {"seed", *held}:
        seed = secrets.token_hex(5) if not seed or "reroll" in request.GET else seed
        return redirect(f"{request.path}?{urlencode({'seed': seed, **held})}")
    region = lands.roll_region(ruleset, seed, held)
    return show(request, "places/roll.html", {"held": held, **_preview(viewer, rules, region)})


def _keep(request: HttpRequest, viewer: Member, rules: LandRules) -> HttpResponse:
    typed = {name: sent(request, name) for name in ("seed", "name", "visibility")}
    realm = actions.keep_realm(actor=viewer, held=_held(rules, request.POST), **typed)
    return go_to(viewer, "realm", realm.uid)


def _held(rules: LandRules, query: QueryDict) -> dict[str, str]:
    """The button `hold` names a fact and its row, and `free` names a fact."""
    key, _, row = query.get("hold", "").partition(":")
    asked: Mapping[str, str] = {k: query.get(k, "") for k in rules.tables} | {key: row}
    return {k: asked[k] for k in rules.tables if asked[k] and k != query.get("free")}


def _preview(viewer: Member, rules: LandRules, region: lands.Region) -> dict[str, object]:
    realm, rolled = region.realm, region.rolled
    return {
        "realm": realm,
        "tables": [
            (k, t, rolled.get(k), t.rows.get(rolled.get(k, ""))) for k, t in rules.tables.items()
        ],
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

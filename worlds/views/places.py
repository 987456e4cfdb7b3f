from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.actions.entries import find_of_kind
from campaigns.models import Entry, Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, sent
from campaigns.views.fields import save_field
from rules.lands import Share, row_called
from worlds.actions import places as actions
from worlds.models.places import PLACE_KINDS
from worlds.places import PlaceView, view_place
from worlds.realm_maps import map_of_realm

_HUES = 8


@dataclass(frozen=True)
class Slice:
    """One faith's part of a ring that is 100 round."""

    name: str
    percent: int
    start: int
    hue: str
    entry: Entry | None = None


@campaign_view
@require_safe
def place(request: HttpRequest, viewer: Member, uid: str, kind: str) -> HttpResponse:
    place = view_place(viewer, find_of_kind(viewer, uid, kind))
    about = EntryView(place.entry, viewer, place.field_texts)
    context = {
        "about": about,
        "place": place,
        "map": map_of_realm(viewer, place) if kind == "realm" else None,
        "slices": slices_of(viewer, place.profile.faiths),
        "secret_facts": {secret.field for secret in about.secrets if not secret.is_known_to_all},
        "can_settle": _can_settle(viewer, place, about),
    }
    return show(request, "places/place.html", context)


def _can_settle(viewer: Member, place: PlaceView, about: EntryView) -> bool:
    has_places = any(child.kind in PLACE_KINDS for child in about.children)
    return viewer.is_gm and place.geography is not None and not has_places


def slices_of(viewer: Member, shares: tuple[Share, ...]) -> list[Slice]:
    """A faith of the ruleset's has the same colour everywhere. One with a page links to it."""
    if not shares:
        return []
    rules = viewer.campaign.ruleset.lands
    rows = rules.faiths if rules else {}
    faiths = Entry.objects.visible_to(viewer).filter(kind__in=["faith", "god"]).without_bodies()
    pages = {entry.title.casefold(): entry for entry in faiths.order_by("-pk")}
    keys = {name: row_called(rows, name) for name, _ in shares}
    usual = {name: list(rows).index(key) for name, key in keys.items() if key}
    hues = {name: hue for name, hue in usual.items() if hue < _HUES}
    slices: list[Slice] = []
    start = 0
    for name, percent in shares:
        spare = (hue for hue in range(_HUES) if hue not in hues.values())
        hue = hues.setdefault(name, next(spare, len(slices) % _HUES))
        row = rows.get(keys[name] or "")
        page = pages.get(name.casefold()) or pages.get(row.text.casefold() if row else "")
        slices.append(Slice(name, percent, start, str(hue), page))
        start += percent
    return slices + [Slice("Others", 100 - start, start, "other")] * (start < 100)


@campaign_view
@require_POST
def edit_place(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_place, uid=uid, field=field)


@campaign_view
@require_POST
def conceal_place_fact(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.conceal_place_fact(actor=viewer, uid=uid, field=sent(request, "field"))
    return done(request, viewer)

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.text import clean_lines, reason_for
from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_player
from campaigns.actions.entries import find_entry
from campaigns.dates import clean_span
from campaigns.models import Entry, Member
from campaigns.views.base import campaign_view, done, go_to
from rules.dates import Date
from rules.relations import RELATION_KINDS
from worlds.actions import relations as actions
from worlds.graphs import draw_graph
from worlds.models.relations import Relation
from worlds.relation_forms import RelationForm, values_of
from worlds.relations import web_of


@campaign_view
@require_safe
def relations(request: HttpRequest, viewer: Member) -> HttpResponse:
    centre, typed_date = (
        _entry_in(request, viewer, "around"),
        clean_lines(request.GET.get("on", "")),
    )
    date, date_error = _read_date(viewer, typed_date)
    known = list(Relation.objects.visible_to(viewer).with_ends())
    in_use = {
        key: kind for key, kind in RELATION_KINDS.items() if any(r.kind == key for r in known)
    }
    kinds = in_use.keys() & request.GET.getlist("kind") or in_use.keys()
    steps = 2 if request.GET.get("steps") == "2" else 1
    readings = web_of(viewer, known, kinds, date, centre, steps)
    context = {
        "centre": centre,
        "steps": steps,
        "typed_date": typed_date,
        "date_error": date_error,
        "kinds": [(key, kind, key in request.GET.getlist("kind")) for key, kind in in_use.items()],
        "readings": readings,
        "graph": draw_graph(readings),
        "trashed": Relation.objects.in_trash_of(viewer).with_ends().order_by("-trashed_at"),
    }
    return show(request, "relations/relations.html", context)


def _entry_in(request: HttpRequest, viewer: Member, parameter: str) -> Entry | None:
    uid = clean_lines(request.GET.get(parameter, ""))
    return find_entry(viewer, uid) if uid else None


def _read_date(viewer: Member, typed: str) -> tuple[Date | None, str]:
    try:
        return Date.from_stored(clean_span(viewer.campaign, typed, "")["start"]), ""
    except ValidationError as error:
        return None, reason_for(error)


@campaign_view
@require_http_methods(["GET", "HEAD", "POST"])
def new_relation(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    origin = _entry_in(request, viewer, "from")
    form = RelationForm(viewer, posted(request), {"source": origin.uid if origin else ""})
    if form.is_valid():
        with errors_into(form):
            actions.add_relation(actor=viewer, terms=form.terms)
            return _back_to(viewer, origin)
    return show(request, "relations/edit.html", {"form": form, "origin": origin})


@campaign_view
@require_http_methods(["GET", "HEAD", "POST"])
def edit_relation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    relation, origin = actions.find_own_relation(viewer, uid), _entry_in(request, viewer, "from")
    if "trash" in request.POST:
        actions.trash_relation(actor=viewer, uid=uid)
        return _back_to(viewer, origin)
    form = RelationForm(viewer, posted(request), values_of(viewer, relation))
    if form.is_valid():
        with errors_into(form):
            version = form.cleaned_data["version"]
            actions.edit_relation(actor=viewer, uid=uid, terms=form.terms, version=version)
            return _back_to(viewer, origin)
    # Someone who has been told of a newer version may save over it.
    version = relation.version if form.non_field_errors() else form["version"].value()
    context = {"form": form, "origin": origin, "relation": relation, "version": version}
    return show(request, "relations/edit.html", context)


def _back_to(viewer: Member, origin: Entry | None) -> HttpResponse:
    return (
        redirect(f"{origin.get_absolute_url()}#relations") if origin else go_to(viewer, "relations")
    )


@campaign_view
@require_POST
def restore_relation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.restore_relation(actor=viewer, uid=uid)
    return done(request, viewer)

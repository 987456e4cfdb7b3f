from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_number
from accounts.web import show, wants_fragment
from campaigns.actions.base import require_gm
from campaigns.models import Event, Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, go_to, sent
from campaigns.views.fields import save_field
from rules.tables import never_finishes
from worlds.actions import tables as actions
from worlds.models.tables import Purpose, RandomTable
from worlds.table_rows import loose_ends, row_views
from worlds.tables import AnyTable, Shelf

_ROWS_A_PAGE = 200
_FARTHEST = 1_000_000


@campaign_view
@require_safe
def tables(request: HttpRequest, viewer: Member) -> HttpResponse:
    shelf = Shelf(viewer)
    context: dict[str, Any] = {"own": list(shelf.own.values())}
    if viewer.is_gm:
        shipped = [each for each in shelf.shipped.values() if not each.copy]
        choices = [(each.key, each.name) for each in (*context["own"], *shipped)]
        context["shipped"] = shipped
        context["purposes"] = [
            (purpose, table, choices if table else [("", "None yet"), *choices])
            for purpose in Purpose
            for table in [shelf.serving.get(purpose)]
        ]
    return show(request, "tables/tables.html", context)


@campaign_view
@require_safe
def random_table(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    stored = RandomTable.objects.find(viewer, uid)
    context = _page(request, viewer, Shelf(viewer).own[uid])
    if viewer.is_gm:
        context["warnings"] += stored.warnings
    context |= {
        "about": EntryView(stored.entry, viewer),
        "credit": " · ".join(filter(None, [stored.credit, stored.licence])),
    }
    return show(request, "tables/table.html", context)


@campaign_view
@require_safe
def ruleset_table(request: HttpRequest, viewer: Member, key: str) -> HttpResponse:
    require_gm(viewer)
    table = Shelf(viewer).shipped.get(key)
    if table is None:
        raise Http404
    context = _page(request, viewer, table)
    context["warnings"] += table.table.faults()
    return show(request, "tables/ruleset_table.html", context)


def _page(request: HttpRequest, viewer: Member, table: AnyTable) -> dict[str, Any]:
    numbers = range(len(table.table.rows))
    page = Paginator(numbers, _ROWS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "table": table,
        "page": page,
        "rows": row_views(viewer, table.table, table.linked, page),
    }
    if not viewer.is_gm:
        return context
    warnings = loose_ends(viewer, table.table, table.linked)
    if never_finishes(table):
        warnings.append("Every row leads round a circle of tables, so no roll can finish.")
    purposes = [Purpose(purpose).label for purpose in table.shelf.purposes_of(table)]
    return context | {"warnings": warnings, "purposes": purposes}


@campaign_view
@require_POST
def copy_table(request: HttpRequest, viewer: Member, key: str) -> HttpResponse:
    return go_to(viewer, "edit_table", actions.copy_table(actor=viewer, key=key).entry.uid)


@campaign_view
@require_POST
def choose_table(request: HttpRequest, viewer: Member, purpose: str) -> HttpResponse:
    return save_field(request, viewer, actions.choose_table, purpose=purpose)


@campaign_view
@require_POST
def roll_table(request: HttpRequest, viewer: Member, key: str) -> HttpResponse:
    modifier, total = (sent(request, name).strip() for name in ("modifier", "total"))
    _, event = actions.roll_on_table(
        actor=viewer,
        key=key,
        openly="openly" in request.POST,
        modifier=clean_number(modifier or 0, "The modifier", -_FARTHEST, _FARTHEST),
        total=clean_number(total, "The total", -_FARTHEST, _FARTHEST) if total else None,
    )
    return _rolled(request, viewer, event)


@campaign_view
@require_POST
def roll_for_purpose(request: HttpRequest, viewer: Member) -> HttpResponse:
    _, event = actions.roll_for_purpose(actor=viewer, purpose=sent(request, "purpose"))
    return _rolled(request, viewer, event)


def _rolled(request: HttpRequest, viewer: Member, event: Event) -> HttpResponse:
    if not wants_fragment(request):
        return redirect("log", viewer.campaign.uid)
    seen = Event.objects.visible_to(viewer).as_lines().get(pk=event.pk)
    return render(request, "tables/parts.html#result", {"event": seen})

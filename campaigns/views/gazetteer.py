from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from accounts.text import clean_lines
from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_player
from campaigns.actions.entries import find_of_kind
from campaigns.actions.notes import write_entry
from campaigns.contents import Outline, kinds_in_use, tags_in_use
from campaigns.forms import EntryForm
from campaigns.kinds import WRITTEN_KINDS, kind_named
from campaigns.models import Entry, Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, page_of

_TREE_ROWS = 150


@campaign_view
@require_safe
def gazetteer(request: HttpRequest, viewer: Member) -> HttpResponse:
    kind, tag = (clean_lines(request.GET.get(name, "")) for name in ("kind", "tag"))
    entries = Entry.objects.visible_to(viewer)
    context = {
        "kinds": kinds_in_use(viewer),
        "tags": tags_in_use(entries),
        "kind": kind_named(kind) if kind else None,
        "new_kind": WRITTEN_KINDS.get(kind),
        "tag": tag,
    }
    if kind or tag:
        entries = entries.filter(kind=kind) if kind else entries
        entries = entries.filter(tags__contains=[tag]) if tag else entries
        listing = {"page": page_of(request, entries.without_bodies().by_title())}
        return show(request, "campaigns/gazetteer.html", context | listing)
    outline = Outline(viewer)
    page = Paginator(outline.in_order(), _TREE_ROWS).get_page(request.GET.get("page"))
    tree = {"page": page, "branches": outline.branches(list(page))}
    return show(request, "campaigns/gazetteer.html", context | tree)


@campaign_view
def new_entry(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    initial = {name: request.GET.get(name, "") for name in ("title", "tags")}
    initial |= {"kind": request.GET.get("kind", "note"), "parent_uid": request.GET.get("in", "")}
    form = EntryForm(posted(request), initial=initial, is_gm=viewer.is_gm)
    if form.is_valid():
        with errors_into(form):
            return redirect(write_entry(actor=viewer, **form.cleaned_data))
    return show(request, "campaigns/new_entry.html", {"form": form}, partial="fields")


@campaign_view
@require_safe
def entry_page(request: HttpRequest, viewer: Member, uid: str, kind: str) -> HttpResponse:
    about = EntryView(find_of_kind(viewer, uid, kind), viewer)
    return show(request, "campaigns/entry.html", {"about": about})

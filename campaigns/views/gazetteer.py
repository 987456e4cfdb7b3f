import hashlib

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from accounts.text import clean_lines
from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_player
from campaigns.actions.entries import find_entry
from campaigns.actions.notes import write_entry
from campaigns.contents import Outline, kinds_among, tags_among
from campaigns.drafts import DRAFT_FIELD, draft_for
from campaigns.forms import EntryForm
from campaigns.kinds import WRITTEN_KINDS, kind_named
from campaigns.models import Entry, Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, page_of, sent

_TREE_ROWS = 150


@campaign_view
@require_safe
def gazetteer(request: HttpRequest, viewer: Member) -> HttpResponse:
    kind, tag = (clean_lines(request.GET.get(name, "")) for name in ("kind", "tag"))
    entries = Entry.objects.visible_to(viewer)
    context = {
        "kinds": kinds_among(entries),
        "tags": tags_among(entries),
        "kind": kind_named(kind) if kind else None,
        "new_kind": WRITTEN_KINDS.get(kind),
        "tag": tag,
    }
    if kind or tag:
        entries = entries.filter(kind=kind) if kind else entries
        entries = entries.filter(tags__contains=[tag]) if tag else entries
        listing = {"page": page_of(request, entries.with_openings().by_title())}
        return show(request, "campaigns/gazetteer.html", context | listing)
    outline = Outline(viewer)
    page = Paginator(outline.in_order(), _TREE_ROWS).get_page(request.GET.get("page"))
    tree = {"page": page, "contents": outline.contents(list(page))}
    return show(request, "campaigns/gazetteer.html", context | tree)


@campaign_view
def new_entry(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    kind = request.GET.get("kind", "")
    initial = {
        "kind": kind if kind in WRITTEN_KINDS else "note",
        "title": request.GET.get("title", ""),
        "tags": request.GET.get("tags", ""),
        "parent_uid": request.GET.get("in", ""),
    }
    # Each way of starting has its own draft, so that one entry's words do not land in another.
    start = hashlib.sha256(ascii(initial).encode()).hexdigest()[:12]
    draft_key = sent(request, DRAFT_FIELD) or f"new-entry-{start}"
    initial |= draft_for(request, draft_key)
    form = EntryForm(posted(request), initial=initial, writer=viewer)
    if form.is_valid():
        with errors_into(form):
            return redirect(write_entry(actor=viewer, **form.cleaned_data))
    context = {"form": form, "kinds": WRITTEN_KINDS.values(), "draft_key": draft_key}
    return show(request, "campaigns/new_entry.html", context, partial="fields")


@campaign_view
@require_safe
def entry_page(request: HttpRequest, viewer: Member, uid: str, kind: str) -> HttpResponse:
    entry = find_entry(viewer, uid)
    if entry.kind != kind:
        return redirect(entry)
    return show(request, "campaigns/entry.html", {"about": EntryView(entry, viewer)})

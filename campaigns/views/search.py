from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.text import clean_lines
from accounts.web import show
from campaigns.models import Entry, Member
from campaigns.search import Search
from campaigns.views.base import campaign_view, page_of

_FEW = 6
_PAGE_SIZE = 20


@campaign_view
@require_safe
def search(request: HttpRequest, viewer: Member) -> HttpResponse:
    query = _query(request)
    found = Search(viewer, query)
    page = page_of(request, found.entries.without_bodies(), _PAGE_SIZE)
    context = {
        "query": query,
        "corrected": found.corrected,
        "page": page,
        "results": found.with_excerpts(list(page)),
    }
    return show(request, "campaigns/search.html", context)


@campaign_view
@require_safe
def jump(request: HttpRequest, viewer: Member) -> HttpResponse:
    """With nothing typed yet, it offers what was written last."""
    query = _query(request)
    if not query:
        recent = Entry.objects.visible_to(viewer).without_bodies().order_by("-updated_at", "pk")
        return show(request, "campaigns/jump.html", {"recent": recent[:_FEW]})
    found = Search(viewer, query)
    entries = list(found.entries.without_bodies()[: _FEW + 1])
    context = {
        "query": query,
        "results": found.with_excerpts(entries[:_FEW]),
        "has_more": len(entries) > _FEW,
    }
    return show(request, "campaigns/jump.html", context)


@campaign_view
@require_safe
def pick_entry(request: HttpRequest, viewer: Member) -> HttpResponse:
    """The choices of `components/picker.html`."""
    query = _query(request)
    entries = Search(viewer, query, titles_only=True).entries.without_bodies()[:_FEW]
    return show(request, "components/picker.html#choices", {"query": query, "entries": entries})


def _query(request: HttpRequest) -> str:
    return clean_lines(request.GET.get("q", "")).strip()

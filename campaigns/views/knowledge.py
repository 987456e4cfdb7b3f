from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_lines
from accounts.web import show
from campaigns.actions import knowledge as actions
from campaigns.actions.base import require_gm
from campaigns.contents import kinds_among
from campaigns.giveaways import all_giveaways
from campaigns.knowledge import Audiences, kept_back, rows_for
from campaigns.models import AllowedMention, Entry, Member
from campaigns.search import search_entries
from campaigns.views.base import campaign_view, done, page_of, sent

_GIVEAWAYS_A_PAGE = 30


@campaign_view
@require_safe
def knowledge(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    query, kind = (clean_lines(request.GET.get(name, "")) for name in ("q", "kind"))
    is_everything = bool(request.GET.get("all"))
    entries = Entry.objects.visible_to(viewer) if is_everything else kept_back(viewer)
    kinds, audiences = kinds_among(entries), Audiences(viewer)
    entries = entries.filter(kind=kind) if kind else entries
    entries = entries.filter(pk__in=search_entries(viewer, query)) if query else entries
    page = page_of(request, entries.without_bodies().by_title())
    context = {
        "query": query,
        "kind": kind,
        "kinds": kinds,
        "is_everything": is_everything,
        "members": audiences.members,
        "page": page,
        "rows": rows_for(viewer, list(page), audiences),
    }
    return show(request, "campaigns/knowledge.html", context)


@campaign_view
@require_POST
def change_knowledge(request: HttpRequest, viewer: Member) -> HttpResponse:
    """Takes ticked `entry`, `secret` and `member` boxes, or one `cell` of the table."""
    cell = dict(part.partition(":")[::2] for part in sent(request, "cell").split())

    def chosen(name: str) -> list[str]:
        return (
            cell.get(name, "").split()
            if cell
            else list(map(clean_lines, request.POST.getlist(name)))
        )

    change = actions.hide if chosen("way") == ["hide"] else actions.reveal
    change(
        actor=viewer,
        entry_uids=chosen("entry"),
        secret_uids=chosen("secret"),
        member_uids=None if "everyone" in chosen("member") else chosen("member"),
    )
    return done(request, viewer)


@campaign_view
@require_safe
def giveaways(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    page = Paginator(all_giveaways(viewer), _GIVEAWAYS_A_PAGE).get_page(request.GET.get("page"))
    allowed = AllowedMention.objects.visible_to(viewer).with_entries()
    return show(request, "campaigns/giveaways.html", {"page": page, "allowed": allowed})


@campaign_view
@require_POST
def allow_mention(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    is_allowed = not sent(request, "warn")
    target_uid = sent(request, "target")
    actions.allow_mention(actor=viewer, uid=uid, target_uid=target_uid, is_allowed=is_allowed)
    return done(request, viewer)

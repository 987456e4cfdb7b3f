from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, page_of, sent
from campaigns.views.fields import save_field
from worlds.actions import rumours as actions
from worlds.models.tables import Hearing, Rumour

_TRUTHS = [("", "Undecided"), ("true", "True"), ("false", "False")]


@campaign_view
@require_safe
def rumours(request: HttpRequest, viewer: Member) -> HttpResponse:
    if not viewer.is_gm:
        heard = Hearing.objects.heard_by(viewer)
        return show(request, "tables/rumours_heard.html", {"heard": heard})
    kept = Rumour.objects.kept_by(viewer).order_by("-pk")
    page = page_of(request, kept.filter(trashed_at=None).prefetch_related("hearings"))
    context = {
        "page": page,
        "rumours": [
            (rumour, actions.truth_key(rumour), {each.member_id for each in rumour.hearings.all()})
            for rumour in page
        ],
        "trashed": kept.exclude(trashed_at=None),
        "players": list(Member.objects.visible_to(viewer).players()),
        "truths": _TRUTHS,
    }
    return show(request, "tables/rumours.html", context)


@campaign_view
@require_POST
def add_rumour(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.add_rumour(actor=viewer, text=sent(request, "text"), truth=sent(request, "truth"))
    return done(request, viewer)


@campaign_view
@require_POST
def edit_rumour(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_rumour, uid=uid, field=field)


@campaign_view
@require_POST
def tell_rumour(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    if "untell" in request.POST:
        actions.untell_rumour(actor=viewer, uid=uid, member_uid=sent(request, "untell"))
    else:
        actions.tell_rumour(actor=viewer, uid=uid, member_uid=sent(request, "member"))
    return done(request, viewer)


@campaign_view
@require_POST
def trash_rumour(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.trash_rumour(actor=viewer, uid=uid, is_trashed="restore" not in request.POST)
    return done(request, viewer)

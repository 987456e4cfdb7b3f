from pathlib import PurePath

from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_lines
from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Entry, Member
from campaigns.pictures import prepare_picture
from campaigns.views.base import campaign_view, done, sent, stored_picture
from play.actions import showings as actions
from play.models.screen import PinnedEntry, Showing
from play.showings import Shown
from play.views.dialogs import leave_dialog

_MOST_OFFERED = 60
_TITLE_LENGTH = 100


@campaign_view
def show_to_table(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    if request.method == "POST":
        _show(request, viewer)
        return leave_dialog(request, viewer, "screen")
    chosen = clean_lines(request.GET.get("entry", ""))
    entries = (
        Entry.objects.visible_to(viewer)
        .without_bodies()
        .alias(
            is_chosen=Q(uid=chosen),
            is_pinned=Exists(PinnedEntry.objects.filter(entry=OuterRef("pk"))),
        )
    )
    context = {
        "entries": entries.order_by("-is_chosen", "-is_pinned", "-updated_at")[:_MOST_OFFERED],
        "chosen": chosen,
        "members": Member.objects.visible_to(viewer).except_gms(),
    }
    return show(request, "showings/new.html", context, partial="dialog")


def _show(request: HttpRequest, viewer: Member) -> None:
    viewer_uids = None
    if sent(request, "to") == "chosen":
        viewer_uids = [clean_lines(uid) for uid in request.POST.getlist("viewer")]
    if upload := request.FILES.get("picture"):
        title = PurePath(clean_lines(upload.name or "")).stem[:_TITLE_LENGTH].strip() or "Picture"
        picture = prepare_picture(upload)
        actions.show_new_picture(
            actor=viewer, title=title, picture=picture, viewer_uids=viewer_uids
        )
    elif uid := sent(request, "entry"):
        is_bare = "picture_only" in request.POST
        actions.show_entry(actor=viewer, uid=uid, viewer_uids=viewer_uids, picture_only=is_bare)
    else:
        raise ValidationError("Choose an entry or a picture to show.")


@campaign_view
@require_safe
def showing(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    shown = Shown.of(viewer, get_object_or_404(Showing.objects.visible_to(viewer), uid=uid))
    return show(request, "showings/showing.html", {"shown": shown}, partial="dialog")


@campaign_view
@require_safe
def showing_picture(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    pictures = Showing.objects.visible_to(viewer).exclude(picture="")
    return stored_picture(request, get_object_or_404(pictures, uid=uid).picture)


@campaign_view
@require_POST
def put_away(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.put_away(actor=viewer, uid=uid)
    return done(request, viewer)

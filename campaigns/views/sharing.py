from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_lines
from accounts.web import show
from campaigns.actions import sharing as actions
from campaigns.actions.base import Stale
from campaigns.models import Entry, Member, Secret
from campaigns.views.base import campaign_view, done, go_to, page_of, sent
from campaigns.views.fields import save_field


@campaign_view
@require_POST
def share_entry(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    try:
        actions.share_entry(
            actor=viewer,
            uid=uid,
            visibility=sent(request, "visibility"),
            reader_uids=map(clean_lines, request.POST.getlist("readers")),
            previous=request.POST.get("previous"),
        )
    except Stale:
        raise ValidationError("Someone else changed who sees this. Reload to see how.") from None
    return done(request, viewer)


@campaign_view
@require_POST
def change_owner(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, actions.change_owner, uid=uid)


@campaign_view
@require_POST
def trash_entry(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    entry = actions.trash_entry(actor=viewer, uid=uid)
    messages.success(request, f"{entry} is in the trash. You can put it back from here.")
    return go_to(viewer, "trash")


@campaign_view
@require_POST
def restore_entry(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return redirect(actions.restore_entry(actor=viewer, uid=uid))


@campaign_view
@require_safe
def trash(request: HttpRequest, viewer: Member) -> HttpResponse:
    entries = Entry.objects.in_trash_of(viewer).without_bodies().order_by("-trashed_at")
    secrets = Secret.objects.in_trash_of(viewer).filter(field="").select_related("entry")
    context = {"page": page_of(request, entries), "secrets": secrets.order_by("-trashed_at")}
    return show(request, "campaigns/trash.html", context)

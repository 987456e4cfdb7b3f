"""What the editor asks for while someone types."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.actions import writing as actions
from campaigns.actions.base import require_player
from campaigns.actions.entries import clean_body, find_entry
from campaigns.markdown import PICTURE_SCHEME
from campaigns.models import Entry, Illustration, Member
from campaigns.pictures import prepare_picture
from campaigns.prose import render_for
from campaigns.search import Search
from campaigns.views.base import campaign_view, sent, sent_picture, stored_picture

_MOST_NAMES = 6
_NOT_TYPED = ("csrfmiddlewaretoken", "_key", "draft")


@campaign_view
@require_POST
def preview_text(request: HttpRequest, viewer: Member) -> HttpResponse:
    """A POST only because a text is too long for a URL."""
    require_player(viewer)
    entry = find_entry(viewer, uid) if (uid := sent(request, "entry")) else None
    text = clean_body(sent(request, "text"))
    return HttpResponse(render_for(viewer, text, body_of=entry, is_private=True))


@campaign_view
@require_safe
def complete_link(request: HttpRequest, viewer: Member) -> HttpResponse:
    query = request.GET.get("q", "")
    recent = Entry.objects.visible_to(viewer).order_by("-updated_at", "pk")
    entries = Search(viewer, query, titles_only=True).entries if query.strip() else recent
    linkable = entries.exclude(title__regex=r"[\[\]|]").without_bodies()
    return render(request, "components/editor.html#names", {"entries": linkable[:_MOST_NAMES]})


@campaign_view
@require_POST
def add_illustration(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    added = actions.add_illustration(actor=viewer, picture=prepare_picture(sent_picture(request)))
    return JsonResponse({"address": PICTURE_SCHEME + added.uid})


@campaign_view
@require_safe
def illustration(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    found = get_object_or_404(Illustration.objects.visible_to(viewer), uid=uid)
    return stored_picture(request, found.picture)


@campaign_view
@require_POST
def keep_text_draft(request: HttpRequest, viewer: Member) -> HttpResponse:
    """With nothing typed, the draft is discarded."""
    require_player(viewer)
    key = sent(request, "draft")
    if typed := {name: sent(request, name) for name in request.POST if name not in _NOT_TYPED}:
        actions.keep_draft(actor=viewer, key=key, typed=typed)
    else:
        actions.discard_draft(actor=viewer, key=key)
    return HttpResponse(status=204)

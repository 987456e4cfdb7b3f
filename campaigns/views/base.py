"""The door that every campaign page goes through."""

from collections.abc import Callable
from functools import wraps
from pathlib import PurePath
from typing import IO, Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.db.models.fields.files import FieldFile
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.cache import get_conditional_response
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.receipts import respond_once
from accounts.text import clean_lines, reason_for
from accounts.web import refusal, signed_in_user, wants_fragment
from campaigns.actions.members import note_presence
from campaigns.actions.writing import discard_draft
from campaigns.drafts import DRAFT_FIELD
from campaigns.models import Event, Member
from campaigns.visits import Visit, find_visit
from rules import RulesError

_View = Callable[..., HttpResponse]
_PAGE_SIZE = 48


def campaign_view(view: _View) -> _View:
    """Call `view(request, viewer, ...)` for a member, and answer 404 to anyone else."""

    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, campaign_uid: str, **arguments: Any) -> HttpResponse:
        visit = require_visit(request, campaign_uid)
        if visit.is_preview and request.method == "POST":
            raise PermissionDenied(f"You are viewing as {visit.viewer}, and that is read-only.")
        note_presence(visit.member)
        request.visit = visit  # type: ignore[attr-defined]
        if not wants_fragment(request):
            # Taken before the view reads anything, so the page's socket misses nothing.
            request.log_cursor = log_cursor(visit.viewer)  # type: ignore[attr-defined]

        def respond() -> HttpResponse:
            response = view(request, visit.viewer, **arguments)
            if DRAFT_FIELD in request.POST and response.status_code < 400:
                discard_draft(actor=visit.member, key=sent(request, DRAFT_FIELD))
            return response

        try:
            return respond_once(request, respond)
        except (ValidationError, RulesError) as error:
            return refusal(request, reason_for(error), status=422)

    return guarded


def require_visit(request: HttpRequest, campaign_uid: str) -> Visit:
    visit = find_visit(signed_in_user(request), request.session, campaign_uid)
    if visit is None:
        raise Http404
    return visit


def log_cursor(viewer: Member) -> str:
    events = Event.objects.visible_to(viewer).order_by("-number")
    return events.values_list("uid", flat=True).first() or ""


def go_to(viewer: Member, url_name: str, *arguments: str) -> HttpResponse:
    return redirect(url_name, viewer.campaign.uid, *arguments)


def done(request: HttpRequest, viewer: Member) -> HttpResponse:
    """After a button's write: htmx redraws the page where it stands; a plain form goes back."""
    if wants_fragment(request):
        return HttpResponse(status=204, headers={"HX-Trigger": "muster:changed"})
    return redirect(way_back(request, viewer))


def way_back(request: HttpRequest, viewer: Member) -> str:
    came_from = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(came_from, request.get_host())
    if is_ours and not came_from.endswith(request.path):
        return came_from
    return viewer.campaign.get_absolute_url()


def gated_image(
    request: HttpRequest, content_type: str, version: str, load: Callable[[], bytes | str]
) -> HttpResponse:
    """An image that the browser may keep, but must ask the gate about before each use."""
    headers = {"ETag": f'"{version}"', "Cache-Control": "private, no-cache"}
    if unchanged := get_conditional_response(request, headers["ETag"]):
        return HttpResponse(status=unchanged.status_code, headers=headers)
    return HttpResponse(load(), content_type=content_type, headers=headers)


def stored_picture(request: HttpRequest, picture: FieldFile) -> HttpResponse:
    def load() -> bytes:
        try:
            with picture.open() as file:
                return bytes(file.read())
        except FileNotFoundError:
            raise Http404 from None

    if not picture.name:
        raise Http404
    return gated_image(request, "image/webp", PurePath(picture.name).stem, load)


def sent_picture(request: HttpRequest) -> IO[bytes]:
    upload = request.FILES.get("picture")
    if not isinstance(upload, UploadedFile):
        raise ValidationError("Choose a picture first.")
    return upload


def sent(request: HttpRequest, name: str) -> str:
    return clean_lines(request.POST.get(name, ""))


def page_of(request: HttpRequest, rows: QuerySet[Any], size: int = _PAGE_SIZE) -> Page[Any]:
    return Paginator(rows, size).get_page(request.GET.get("page"))

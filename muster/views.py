"""The health check, the manual, and what every failure looks like."""

import sys

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from accounts.web import refusal, wants_fragment
from muster import manual

_SERVER_FAULT = "Something went wrong in Muster, and nothing was saved. Its log has the details."
_NO_DATABASE = "Muster's database did not answer, so that may not be saved. Try again in a moment."


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("The database does not answer.", content_type="text/plain", status=503)
    return HttpResponse("ok", content_type="text/plain")


@require_safe
def manual_contents(request: HttpRequest) -> HttpResponse:
    return render(request, "manual.html", {"page": manual.contents()})


@require_safe
def manual_page(request: HttpRequest, name: str) -> HttpResponse:
    if name not in manual.page_names():
        raise Http404
    return render(request, "manual.html", {"page": manual.page(name), "name": name})


@require_safe
def manual_picture(request: HttpRequest, name: str) -> HttpResponse:
    file = settings.MANUAL_FOLDER / "pictures" / f"{name}.webp"
    if file not in file.parent.iterdir():
        raise Http404
    return HttpResponse(file.read_bytes(), content_type="image/webp")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return _bare_refusal(request, "That is far more text than Muster takes at once.", 400)
    return _bare_refusal(
        request,
        "Muster could not read that request. If you reached it by a new address, "
        "whoever runs it must name that address in MUSTER_URL.",
        400,
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, str(exception) or "You may not do that.", status=403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, "There is nothing here, or nothing that you can see.", status=404)


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refusal(
        request,
        "That form has expired, or cookies are off. Copy what you typed, reload, and try again.",
        status=403,
    )


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return _bare_refusal(request, _NO_DATABASE, 503)
    return _bare_refusal(request, _SERVER_FAULT, 500)


def _bare_refusal(request: HttpRequest, message: str, status: int) -> HttpResponse:
    """A refusal that needs neither the session nor the database."""
    if wants_fragment(request):
        return refusal(request, message, status=status)
    return HttpResponse(render_to_string("refusal.html", {"message": message}), status=status)

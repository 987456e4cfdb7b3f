from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect

from accounts.web import wants_fragment

_Handler = Callable[[HttpRequest], HttpResponse]


def never_store(get_response: _Handler) -> _Handler:
    """Keep pages out of every cache, so that Back shows nothing after signing out."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        patch_vary_headers(response, ["HX-Request"])
        return response

    return middleware


class CompressPages(GZipMiddleware):
    """Only HTML: pictures and archives are compressed already, and downloads keep their length."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_page = response.get("Content-Type", "").startswith("text/html")
        return super().process_response(request, response) if is_page else response


def redirect_whole_page(get_response: _Handler) -> _Handler:
    """Stop htmx from following a redirect and putting a page where a fragment belongs."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if wants_fragment(request) and response.status_code == 302:
            if not request.user.is_authenticated:
                # Leaving the page would lose what was typed.
                return HttpResponse(
                    "You are signed out. Sign in from another tab, then try again here.",
                    content_type="text/plain; charset=utf-8",
                    status=401,
                )
            return HttpResponseClientRedirect(response["Location"])
        return response

    return middleware

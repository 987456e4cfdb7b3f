"""What describes the API. It is open to anyone, and holds nothing of any campaign."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from accounts.web import show
from exchange.api import openapi, reference
from exchange.api.errors import ERRORS


@require_safe
def api_schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(openapi.document(), headers={"Access-Control-Allow-Origin": "*"})


@require_safe
def api_reference(request: HttpRequest) -> HttpResponse:
    root = request.build_absolute_uri(openapi.ROOT).rstrip("/")
    return show(request, "exchange/api_reference.html", _contents() | {"root": root})


@cache
def _contents() -> dict[str, Any]:
    return {"topics": reference.routes_by_topic(), "shapes": reference.shapes(), "errors": ERRORS}

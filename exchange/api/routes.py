"""Gathers every topic's routes, and puts each behind the door."""

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, re_path
from ninja import NinjaAPI
from ninja.operation import Operation

from exchange.api import campaigns, characters, checks, dice, entries, log, organizations, worlds
from exchange.api.door import behind_the_door, no_such_route


class _Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        return operation.view_func.__name__

    def on_exception(self, request: HttpRequest, exc: Exception) -> HttpResponse:  # type: ignore[override]
        """The door answers it, once the write's transaction has rolled back."""
        raise exc


api = _Api(title="Muster", version="1", urls_namespace="api", openapi_url=None, docs_url=None)
api.add_router("", campaigns.outside)
for _topic in (campaigns, entries, characters, worlds, organizations, log, dice, checks):
    api.add_router("/campaigns/{slug:campaign}", _topic.router)
api.add_router("", dice.outside)

urlpatterns = [
    *(
        URLPattern(route.pattern, behind_the_door(route.callback), name=route.name)
        for route in api.urls[0]
        if isinstance(route, URLPattern) and route.name != "api-root"
    ),
    re_path("", no_such_route),
]

from django.urls import include, path

from exchange.api import routes
from exchange.views import api

urlpatterns = [
    path("api/v1/", api.api_reference, name="api_reference"),
    path("api/v1/openapi.json", api.api_schema, name="api_schema"),
    path("api/v1/", include((routes.urlpatterns, "api"))),
]

from django.urls import path

from worlds.views import surfaces

campaign_urlpatterns = [
    path("worlds/<slug:uid>/surface.jpg", surfaces.surface_map, name="surface_map"),
]

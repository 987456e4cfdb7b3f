from django.urls import path

from worlds.views import atlas as views

campaign_urlpatterns = [
    path("atlas/", views.atlas, name="atlas"),
    path("atlas/<slug:uid>/reveal/", views.reveal_place, name="reveal_place"),
    path("clusters/<slug:uid>/", views.cluster, name="cluster"),
    path("clusters/<slug:uid>/place/", views.place_system, name="place_system"),
    path("clusters/<slug:uid>/trash/", views.trash_cluster, name="trash_cluster"),
    path("systems/<slug:uid>/", views.system, name="system"),
    path("systems/<slug:uid>/add/", views.add_to_system, name="add_to_system"),
    path("systems/<slug:uid>/route/", views.set_route, name="set_route"),
    path("systems/<slug:uid>/facts/<slug:fact>/", views.edit_star, name="edit_star"),
]

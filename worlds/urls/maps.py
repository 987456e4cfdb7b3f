from django.urls import path

from worlds.views import maps as views

campaign_urlpatterns = [
    path("maps/", views.maps, name="maps"),
    path("maps/new/", views.add_map, name="add_map"),
    path("maps/<slug:uid>/", views.map_page, name="map"),
    path("maps/<slug:uid>/picture/", views.map_picture, name="map_picture"),
    path("maps/<slug:uid>/replace/", views.replace_map, name="replace_map"),
    path("maps/<slug:uid>/pins/", views.pin_entry, name="pin_entry"),
    path("pins/<slug:uid>/hide/", views.hide_pin, name="hide_pin"),
    path("pins/<slug:uid>/remove/", views.remove_pin, name="remove_pin"),
]

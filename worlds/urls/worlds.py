from django.urls import path

from worlds.urls import oddities
from worlds.views import worlds as views

campaign_urlpatterns = [
    *oddities.campaign_urlpatterns,
    path("worlds/", views.worlds, name="worlds"),
    path("worlds/roll/", views.roll_worlds, name="roll_worlds"),
    path("worlds/roll/<slug:batch>/", views.rolled_worlds, name="rolled_worlds"),
    path("worlds/keep/", views.keep_world, name="keep_world"),
    path("worlds/<slug:uid>/", views.world, name="world"),
    path("worlds/<slug:uid>/conceal/", views.conceal_fact, name="conceal_fact"),
    path("worlds/<slug:uid>/globe.svg", views.globe, name="globe"),
    path("_/globes/<slug:seed>.svg", views.rolled_globe, name="rolled_globe"),
]

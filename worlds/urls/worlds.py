from django.urls import path

from worlds.urls import oddities
from worlds.views import rolling
from worlds.views import worlds as views

campaign_urlpatterns = [
    *oddities.campaign_urlpatterns,
    path("worlds/", views.worlds, name="worlds"),
    path("worlds/roll/", rolling.roll_worlds, name="roll_worlds"),
    path("worlds/roll/<slug:seed>/", rolling.rolled_worlds, name="rolled_worlds"),
    path("worlds/keep/", rolling.keep_world, name="keep_world"),
    path("worlds/undo/<slug:uid>/", views.undo_world_change, name="undo_world_change"),
    path("worlds/<slug:uid>/", views.world, name="world"),
    path("worlds/<slug:uid>/facts/<slug:fact>/", views.edit_fact, name="edit_fact"),
    path("worlds/<slug:uid>/reroll/", views.reroll_world, name="reroll_world"),
    path("worlds/<slug:uid>/conceal/", views.conceal_fact, name="conceal_fact"),
    path("worlds/<slug:uid>/reveal/", views.reveal_survey, name="reveal_survey"),
    path("worlds/<slug:uid>/globe.webp", views.globe, name="globe"),
    path("_/globes/<slug:seed>.webp", rolling.rolled_globe, name="rolled_globe"),
]

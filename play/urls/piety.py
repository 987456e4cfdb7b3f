from django.urls import path

from play.views import piety as views

_SHRINE = "characters/<slug:uid>/piety/<slug:god_uid>/"

campaign_urlpatterns = [
    path("_/gods/<slug:uid>/worship/", views.worship, name="worship"),
    path("characters/<slug:uid>/piety/", views.piety, name="piety"),
    path(_SHRINE, views.shrine, name="shrine"),
    path(f"{_SHRINE}appeal/", views.appeal, name="appeal"),
    path(f"{_SHRINE}edit/<slug:field>/", views.edit_devotion, name="edit_devotion"),
    path("rolls/<slug:uid>/again/", views.reroll_check, name="reroll_check"),
]

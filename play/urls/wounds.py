from django.urls import path

from play.views import wounds

campaign_urlpatterns = [
    path("characters/<slug:uid>/wounds/", wounds.wounds, name="wounds"),
    path("characters/<slug:uid>/wounds/heal/", wounds.heal, name="heal"),
    path("characters/<slug:uid>/wounds/tend/", wounds.tend, name="tend"),
    path("rules/harm/", wounds.harm_rules, name="harm_rules"),
]

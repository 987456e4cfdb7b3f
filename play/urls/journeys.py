from django.urls import path

from play.views import clock, journeys

campaign_urlpatterns = [
    path("days/", clock.pass_time, name="pass_time"),
    path("journeys/", journeys.journeys, name="journeys"),
    path("journeys/<slug:uid>/", journeys.journey, name="journey"),
    path("journeys/<slug:uid>/change/", journeys.change_journey, name="change_journey"),
    path("journeys/<slug:uid>/supplies/", journeys.journey_supplies, name="journey_supplies"),
]

from play.urls import (
    calendar,
    calls,
    displays,
    fights,
    journeys,
    piety,
    scenes,
    screen,
    table,
    wounds,
)

urlpatterns = [*table.urlpatterns, *displays.urlpatterns, *scenes.urlpatterns]

campaign_urlpatterns = [
    *calendar.campaign_urlpatterns,
    *calls.campaign_urlpatterns,
    *displays.campaign_urlpatterns,
    *fights.campaign_urlpatterns,
    *journeys.campaign_urlpatterns,
    *piety.campaign_urlpatterns,
    *scenes.campaign_urlpatterns,
    *screen.campaign_urlpatterns,
    *wounds.campaign_urlpatterns,
    *table.campaign_urlpatterns,
]

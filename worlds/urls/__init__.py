from worlds.urls import atlas, gods, maps, places, surfaces, tables, timeline, worlds

campaign_urlpatterns = [
    *atlas.campaign_urlpatterns,
    *gods.campaign_urlpatterns,
    *maps.campaign_urlpatterns,
    *places.campaign_urlpatterns,
    *surfaces.campaign_urlpatterns,
    *tables.campaign_urlpatterns,
    *timeline.campaign_urlpatterns,
    *worlds.campaign_urlpatterns,
]

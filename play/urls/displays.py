from django.urls import path

from play.views import displays

urlpatterns = [
    path("tv/", displays.tv, name="tv"),
    path("tv/_/version/", displays.tv_version, name="tv_version"),
    path("tv/_/picture/", displays.tv_picture, name="tv_picture"),
]

campaign_urlpatterns = [
    path("displays/", displays.displays, name="displays"),
    path("displays/<slug:uid>/unpair/", displays.unpair_display, name="unpair_display"),
]

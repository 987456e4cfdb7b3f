from django.urls import path

from worlds.views import timeline as views

campaign_urlpatterns = [
    path("timeline/events/<slug:uid>/", views.event, name="event"),
]

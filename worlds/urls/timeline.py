from django.urls import path

from worlds.views import timeline as views

campaign_urlpatterns = [
    path("timeline/", views.timeline, name="timeline"),
    path("timeline/new/", views.add_event, name="add_event"),
    path("timeline/<slug:uid>/", views.event, name="event"),
    path("timeline/<slug:uid>/date/", views.date_event, name="date_event"),
    path("timeline/<slug:uid>/tie/", views.tie_event, name="tie_event"),
    path("timeline/<slug:uid>/untie/", views.untie_event, name="untie_event"),
]

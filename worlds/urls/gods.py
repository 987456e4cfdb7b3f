from django.urls import path

from worlds.views import gods as views

campaign_urlpatterns = [
    path("gods/<slug:uid>/", views.god, name="god"),
]

from django.urls import path

from worlds.views import gods as views

campaign_urlpatterns = [
    path("gods/", views.gods, name="gods"),
    path("gods/<slug:uid>/", views.god, name="god"),
    path("gods/<slug:uid>/edit/<str:field>/", views.edit_god, name="edit_god"),
]

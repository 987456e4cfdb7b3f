from django.urls import path

from play.views import calendar as views

campaign_urlpatterns = [
    path("rules/calendar/", views.edit_calendar, name="edit_calendar"),
]

from django.urls import path

from organizations import views

campaign_urlpatterns = [
    path("organizations/", views.founding, name="founding"),
    path("_/organizations/needs/", views.needs, name="organization_needs"),
    path("organizations/<slug:uid>/", views.organization, name="organization"),
    path("organizations/<slug:uid>/edit/<slug:field>/", views.edit_charter, name="edit_charter"),
    path("organizations/<slug:uid>/areas/<slug:area>/", views.rate_area, name="rate_area"),
    path("organizations/<slug:uid>/approve/", views.approve_charter, name="approve_charter"),
    path("organizations/<slug:uid>/roster/", views.set_membership, name="set_membership"),
]

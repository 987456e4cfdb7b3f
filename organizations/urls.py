from django.urls import path

from organizations.views import charters, memberships

campaign_urlpatterns = [
    path("organizations/", charters.founding, name="founding"),
    path("_/organizations/needs/", charters.needs, name="organization_needs"),
    path("organizations/<slug:uid>/", charters.organization, name="organization"),
    path("organizations/<slug:uid>/edit/<slug:field>/", charters.edit_charter, name="edit_charter"),
    path("organizations/<slug:uid>/areas/<slug:area>/", charters.rate_area, name="rate_area"),
    path("organizations/<slug:uid>/approve/", charters.approve_charter, name="approve_charter"),
    path("organizations/<slug:uid>/roster/", memberships.set_membership, name="set_membership"),
]

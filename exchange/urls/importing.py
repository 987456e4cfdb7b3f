from django.urls import path

from exchange.views import importing

urlpatterns = [
    path("import/", importing.import_campaign, name="import_campaign"),
    path("import/<slug:uid>/", importing.import_campaign, name="import_campaign_job"),
]
campaign_urlpatterns = [
    path("import/", importing.import_into, name="import"),
    path("import/<slug:uid>/", importing.import_into, name="import_job"),
]

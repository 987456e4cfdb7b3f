from django.urls import path

from exchange.views import exporting

campaign_urlpatterns = [
    path("export/", exporting.export, name="export"),
    path("export/campaign.zip", exporting.download_export, name="download_export"),
]

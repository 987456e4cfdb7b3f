from django.urls import path

from exchange.views import exporting

campaign_urlpatterns = [
    path("export/", exporting.export, name="export"),
    path("export/campaign.zip", exporting.download_export, name="download_export"),
    path("export/characters/<slug:uid>.json", exporting.export_character, name="export_character"),
    path("export/tables/<slug:uid>.json", exporting.export_table, name="export_table"),
    path("export/tables/<slug:uid>.csv", exporting.export_table_csv, name="export_table_csv"),
]

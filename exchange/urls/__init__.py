from exchange.urls import api, exporting, importing, settings, vaults

urlpatterns = [*api.urlpatterns, *settings.urlpatterns, *importing.urlpatterns]
campaign_urlpatterns = [
    *exporting.campaign_urlpatterns,
    *importing.campaign_urlpatterns,
    *vaults.campaign_urlpatterns,
]

from django.urls import path

from exchange.views import vaults

campaign_urlpatterns = [path("export/vault.zip", vaults.export_vault, name="export_vault")]

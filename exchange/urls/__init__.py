from exchange.urls import api, importing, settings

urlpatterns = [*api.urlpatterns, *settings.urlpatterns, *importing.urlpatterns]
campaign_urlpatterns = [*importing.campaign_urlpatterns]

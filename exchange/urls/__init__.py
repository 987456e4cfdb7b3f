from exchange.urls import importing, settings

urlpatterns = [*settings.urlpatterns, *importing.urlpatterns]
campaign_urlpatterns = [*importing.campaign_urlpatterns]

from exchange.urls import settings

urlpatterns = [*settings.urlpatterns]

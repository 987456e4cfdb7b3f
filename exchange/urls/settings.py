from django.urls import path

from exchange.views import settings

urlpatterns = [path("new/setting/", settings.start_from_setting, name="start_from_setting")]

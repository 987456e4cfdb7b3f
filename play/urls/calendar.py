from django.urls import URLPattern

campaign_urlpatterns: list[URLPattern] = []

from django.urls import include, path

import accounts.urls
import campaigns.urls
import characters.urls
import exchange.urls
import organizations.urls
import play.urls
import worlds.urls
from muster import views
from muster.backups.views import backup

_in_a_campaign = [
    *campaigns.urls.campaign_urlpatterns,
    *worlds.urls.campaign_urlpatterns,
    *characters.urls.campaign_urlpatterns,
    *organizations.urls.campaign_urlpatterns,
    *play.urls.campaign_urlpatterns,
    *exchange.urls.campaign_urlpatterns,
]

urlpatterns = [
    *accounts.urls.urlpatterns,
    *campaigns.urls.urlpatterns,
    *play.urls.urlpatterns,
    *exchange.urls.urlpatterns,
    path("c/<slug:campaign_uid>/", include(_in_a_campaign)),
    path("manual/", views.manual_contents, name="manual"),
    path("manual/<slug:name>/", views.manual_page, name="manual_page"),
    path("manual/pictures/<slug:name>.webp", views.manual_picture, name="manual_picture"),
    path("backup/", backup, name="backup"),
    path("healthz", views.healthz, name="healthz"),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error

from django.urls import path

from worlds.views import places, realms, relations

campaign_urlpatterns = [
    path("realms/roll/", realms.roll_realm, name="roll_realm"),
    path("realms/<slug:uid>/", places.place, {"kind": "realm"}, name="realm"),
    path("realms/<slug:uid>/settle/", realms.settle_realm, name="settle_realm"),
    path("towns/<slug:uid>/", places.place, {"kind": "town"}, name="town"),
    path("places/<slug:uid>/facts/<slug:field>/", places.edit_place, name="edit_place"),
    path("places/<slug:uid>/conceal/", places.conceal_place_fact, name="conceal_place_fact"),
    path("relations/", relations.relations, name="relations"),
    path("relations/new/", relations.new_relation, name="new_relation"),
    path("relations/<slug:uid>/", relations.edit_relation, name="edit_relation"),
    path("relations/<slug:uid>/restore/", relations.restore_relation, name="restore_relation"),
]

from django.urls import path

from play.views.fights import combatants, encounters, fights, rolls, trackers

_COMBATANT = "fights/<slug:uid>/combatants/<slug:key>/"

campaign_urlpatterns = [
    path("fights/", fights.fights, name="fights"),
    path("fights/new/", fights.start_fight, name="start_fight"),
    path("fights/<slug:uid>/", fights.fight, name="fight"),
    path("fights/<slug:uid>/run/", fights.run_fight, name="run_fight"),
    path("fights/<slug:uid>/reinforce/", fights.reinforce, name="reinforce"),
    path(_COMBATANT, combatants.combatant, name="combatant"),
    path(f"{_COMBATANT}attack/", rolls.attack, name="attack"),
    path(f"{_COMBATANT}aid/", rolls.aid, name="aid_in_fight"),
    path(f"{_COMBATANT}check/", rolls.check, name="check_in_fight"),
    path("fights/<slug:uid>/attacks/<slug:key>/", rolls.defend, name="defend"),
    path("encounters/new/", encounters.new_encounter, name="new_encounter"),
    path("encounters/<slug:uid>/", encounters.encounter, name="encounter"),
    path("trackers/new/", trackers.new_tracker, name="new_tracker"),
    path("trackers/<slug:uid>/", trackers.tracker, name="tracker"),
]

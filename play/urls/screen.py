from django.urls import path

from play.views import lookups, screens, sessions, walk_ons

campaign_urlpatterns = [
    path("_/cues/", screens.cues, name="cues"),
    path("look-up/", lookups.look_up, name="look_up"),
    path("_/screen/entries/<slug:uid>/", lookups.read_entry, name="read_entry"),
    path("entries/<slug:uid>/keep-on-screen/", lookups.pin_to_screen, name="pin_to_screen"),
    path("walk-ons/", walk_ons.roll_walk_on, name="roll_walk_on"),
    path("walk-ons/<slug:uid>/keep/", walk_ons.keep_walk_on, name="keep_walk_on"),
    path("moments/", sessions.note_moment, name="note_moment"),
    path("stars/", sessions.star_roll, name="star_roll"),
    path("sessions/", sessions.sessions, name="game_sessions"),
    path("sessions/new/", sessions.plan_session, name="plan_session"),
    path("sessions/start/", sessions.start_session, name="start_session"),
    path("sessions/end/", sessions.end_session, name="end_session"),
    path("sessions/<slug:uid>/", sessions.session, name="game_session"),
    path("sessions/<slug:uid>/plan/", sessions.change_plan, name="change_plan"),
    path("sessions/<slug:uid>/call-off/", sessions.call_off_session, name="call_off_session"),
    path("sessions/<slug:uid>/recap/draft/", sessions.redraft_recap, name="redraft_recap"),
    path("sessions/<slug:uid>/recap/publish/", sessions.publish_recap, name="publish_recap"),
]

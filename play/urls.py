from django.urls import path

from play.views import controls, rolls, screens

campaign_urlpatterns = [
    path("", screens.home, name="home"),
    path("screen/", screens.screen, name="screen"),
    path("table/", screens.table, name="table"),
    path("sessions/start/", controls.start_session, name="start_session"),
    path("sessions/end/", controls.end_session, name="end_session"),
    path("clock/", controls.move_clock, name="move_clock"),
    path("posts/", controls.post, name="post"),
    path("characters/<slug:uid>/finish/", controls.finish_character, name="finish_character"),
    path("characters/<slug:uid>/check/", rolls.check, name="check"),
    path("_/characters/<slug:uid>/odds/", rolls.check_odds, name="check_odds"),
    path("dice/", rolls.dice, name="dice"),
    path("_/dice/", rolls.dice_preview, name="dice_preview"),
]

from django.urls import path

from play.views import checks, controls, dice, failures, lab, rule_changes, rule_editors, screens
from play.views.advancement import awards, ranks, years

urlpatterns = [
    path("lab/", lab.lab_dice, name="lab_dice"),
    path("lab/systems/", lab.lab_systems, name="lab_systems"),
    path("lab/opposed/", lab.lab_opposed, name="lab_opposed"),
]

campaign_urlpatterns = [
    path("", screens.home, name="home"),
    path("screen/", screens.screen, name="screen"),
    path("table/", screens.table, name="table"),
    path("sessions/start/", controls.start_session, name="start_session"),
    path("sessions/end/", controls.end_session, name="end_session"),
    path("clock/", controls.move_clock, name="move_clock"),
    path("posts/", controls.post, name="post"),
    path("characters/<slug:uid>/finish/", controls.finish_character, name="finish_character"),
    path("points/renew/", controls.renew_points, name="renew_points"),
    path("characters/<slug:uid>/check/", checks.check, name="check"),
    path("_/characters/<slug:uid>/odds/", checks.check_odds, name="check_odds"),
    path("difficulty/", checks.set_difficulty, name="set_difficulty"),
    path("rolls/<slug:uid>/", failures.roll, name="roll"),
    path("rolls/<slug:uid>/failure/", failures.roll_failure, name="roll_failure"),
    path("rolls/<slug:uid>/story/", failures.tell_story, name="tell_story"),
    path("rolls/<slug:uid>/reward/", failures.reward_story, name="reward_story"),
    path("advancement/", awards.awards, name="advancement"),
    path("advancement/modes/", awards.set_mode, name="set_advancement_mode"),
    path("characters/<slug:uid>/advance/", ranks.advance, name="advance"),
    path("characters/<slug:uid>/advance/rank/", ranks.gain_rank, name="gain_rank"),
    path("characters/<slug:uid>/advance/refund/", ranks.refund_rank, name="refund_rank"),
    path("characters/<slug:uid>/advance/years/", years.later_years, name="later_years"),
    path("dice/", dice.dice, name="dice"),
    path("dice/saved/", dice.save_roll, name="save_roll"),
    path("dice/saved/<slug:uid>/forget/", dice.forget_roll, name="forget_roll"),
    path("_/dice/", dice.dice_preview, name="dice_preview"),
    path("_/dice/shelf/", dice.dice_shelf, name="dice_shelf"),
    path("rules/", rule_changes.rules, name="rules"),
    path("rules/house/", rule_changes.house_rules, name="house_rules"),
    path("rules/download/", rule_changes.download_rules, name="download_rules"),
    path("rules/draft/", rule_changes.rules_draft, name="rules_draft"),
    path("rules/draft/start/", rule_changes.start_draft, name="start_draft"),
    path("rules/draft/discard/", rule_changes.discard_draft, name="discard_draft"),
    path("rules/system/", rule_editors.edit_system, name="edit_system"),
    path("_/rules/system/odds/", rule_editors.system_odds, name="system_odds"),
    path("rules/yaml/<slug:section>/", rule_editors.edit_yaml, name="edit_yaml"),
]

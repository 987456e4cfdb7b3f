from django.urls import path

from characters.views import creation, lending, lineups, options, sheets, ties

campaign_urlpatterns = [
    path("characters/", sheets.characters, name="characters"),
    path("characters/new/", creation.begin_character, name="begin_character"),
    path("characters/npcs/", lineups.lineup, name="lineup"),
    path("characters/npcs/judge/", lineups.judge_lineup, name="judge_lineup"),
    path("characters/npcs/stock/", lineups.add_from_stock, name="add_from_stock"),
    path("characters/options/", options.character_options, name="character_options"),
    path("characters/tech-ceiling/", options.move_tech_ceiling, name="move_tech_ceiling"),
    path("characters/<slug:uid>/", sheets.character, name="character"),
    path("characters/<slug:uid>/life/", creation.creation, name="creation"),
    path("characters/<slug:uid>/switch/", lending.switch_character, name="switch_character"),
    path("characters/<slug:uid>/lend/", lending.lend_character, name="lend_character"),
    path("characters/<slug:uid>/hand-back/", lending.hand_back, name="hand_back"),
    path("characters/<slug:uid>/edit/<str:field>/", sheets.save_sheet_field, name="sheet_field"),
    path("characters/<slug:uid>/set/", sheets.set_on_sheet, name="set_on_sheet"),
    path("characters/<slug:uid>/notes/", sheets.save_private_notes, name="private_notes"),
    path("characters/<slug:uid>/submit/", creation.send_for_approval, name="send_for_approval"),
    path("characters/<slug:uid>/share/", ties.offer_bond, name="offer_bond"),
    path("characters/<slug:uid>/followers/", lineups.add_follower, name="add_follower"),
    path("characters/<slug:uid>/release/", lineups.release_follower, name="release_follower"),
    path("changes/<slug:uid>/undo/", sheets.undo_sheet_change, name="undo_sheet_change"),
    path("proposals/<slug:uid>/", sheets.answer_proposal, name="answer_proposal"),
    path("bonds/<slug:uid>/", ties.answer_bond, name="answer_bond"),
    path("acquaintances/<slug:uid>/", ties.person, name="person"),
    path("acquaintances/<slug:uid>/sheet/", ties.give_sheet, name="give_sheet"),
]

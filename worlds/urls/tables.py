from django.urls import path

from worlds.views import rumours, table_editor, tables

campaign_urlpatterns = [
    path("tables/", tables.tables, name="tables"),
    path("tables/new/", table_editor.new_table, name="new_table"),
    path("tables/roll/", tables.roll_for_purpose, name="roll_for_purpose"),
    path("tables/roll/<slug:key>/", tables.roll_table, name="roll_table"),
    path("tables/for/<slug:purpose>/", tables.choose_table, name="choose_table"),
    path("tables/ruleset/<slug:key>/", tables.ruleset_table, name="ruleset_table"),
    path("tables/ruleset/<slug:key>/copy/", tables.copy_table, name="copy_table"),
    path("tables/<slug:uid>/", tables.random_table, name="random_table"),
    path("tables/<slug:uid>/rows/", table_editor.edit_table, name="edit_table"),
    path("_/tables/preview/", table_editor.preview_table, name="preview_table"),
    path("rumours/", rumours.rumours, name="rumours"),
    path("rumours/new/", rumours.add_rumour, name="add_rumour"),
    path("rumours/<slug:uid>/edit/<slug:field>/", rumours.edit_rumour, name="edit_rumour"),
    path("rumours/<slug:uid>/tell/", rumours.tell_rumour, name="tell_rumour"),
    path("rumours/<slug:uid>/trash/", rumours.trash_rumour, name="trash_rumour"),
]

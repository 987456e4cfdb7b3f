from django.urls import path

from characters.views import creation, sheets

campaign_urlpatterns = [
    path("characters/", sheets.characters, name="characters"),
    path("characters/new/", creation.begin_character, name="begin_character"),
    path("characters/<slug:uid>/", sheets.character, name="character"),
    path("characters/<slug:uid>/life/", creation.creation, name="creation"),
    path("characters/<slug:uid>/edit/<str:field>/", sheets.save_sheet_field, name="sheet_field"),
]

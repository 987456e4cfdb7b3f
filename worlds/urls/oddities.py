from django.urls import path

from worlds.views import oddities as views

campaign_urlpatterns = [
    path("oddities/about/<slug:uid>/", views.ask_question, name="ask_question"),
    path("oddities/<slug:uid>/ask/", views.set_asked, name="set_asked"),
    path("oddities/<slug:uid>/propose/", views.propose_explanation, name="propose_explanation"),
    path("explanations/<slug:uid>/", views.edit_explanation, name="edit_explanation"),
    path("explanations/<slug:uid>/vote/", views.vote_for_explanation, name="vote_for_explanation"),
    path("explanations/<slug:uid>/adopt/", views.adopt_explanation, name="adopt_explanation"),
    path("explanations/<slug:uid>/follow/", views.add_consequence, name="add_consequence"),
    path(
        "explanations/<slug:uid>/withdraw/", views.withdraw_explanation, name="withdraw_explanation"
    ),
    path("consequences/<slug:uid>/", views.edit_consequence, name="edit_consequence"),
    path(
        "consequences/<slug:uid>/withdraw/", views.withdraw_consequence, name="withdraw_consequence"
    ),
]

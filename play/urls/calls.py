from django.urls import path

from play.views import calls, showings

campaign_urlpatterns = [
    path("calls/new/", calls.call_for_rolls, name="call_for_rolls"),
    path("calls/<slug:uid>/roll/", calls.roll_the_rest, name="roll_for_the_rest"),
    path("calls/<slug:uid>/close/", calls.close_call, name="close_call"),
    path("called-rolls/<slug:uid>/", calls.answer_call, name="answer_call"),
    path("showings/new/", showings.show_to_table, name="show_to_table"),
    path("showings/<slug:uid>/", showings.showing, name="showing"),
    path("showings/<slug:uid>/picture/", showings.showing_picture, name="showing_picture"),
    path("showings/<slug:uid>/put-away/", showings.put_away, name="put_away"),
]

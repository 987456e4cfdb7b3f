from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.text import reason_for
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from play.actions import passing_years as actions
from play.forecasts import Forecast, last_passing
from play.lapses import MOST_YEARS


@campaign_view
def pass_years(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    is_write = request.method == "POST"
    asked = request.POST if is_write else request.GET
    count, lived = asked.get("years", "1"), bool(asked.get("lived"))
    forecast, problem = None, ""
    try:
        forecast = Forecast(viewer, count, lived=lived)
        if is_write:
            actions.let_years_pass(
                actor=viewer,
                years=count,
                lived=lived,
                breaks_even="breaks_even" in asked,
                previewed=sent(request, "previewed"),
            )
            return go_to(viewer, "characters")
    except ValidationError as error:
        problem = reason_for(error)
    context = {
        "count": count,
        "most": MOST_YEARS,
        "forecast": forecast,
        "problem": problem,
        "last": last_passing(viewer),
    }
    return render(request, "families/years.html", context, status=422 if problem else 200)


@campaign_view
@require_POST
def undo_passing(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.undo_passing(actor=viewer, uid=sent(request, "passing"))
    return done(request, viewer)

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse

from accounts.text import reason_for
from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.views.base import campaign_view, sent
from play.actions import clock
from play.lapses import Lapse
from play.views.dialogs import leave_dialog


@campaign_view
def pass_time(request: HttpRequest, viewer: Member) -> HttpResponse:
    """Shows what some days will do, and then lets them pass."""
    require_gm(viewer)
    data = request.POST if request.method == "POST" else request.GET
    days, afresh = data.get("days") or "1", "afresh" in data
    context: dict[str, object] = {"days": days, "afresh": afresh}
    try:
        count, seconds = clock.clean_step(viewer.campaign, days, "day")
        now = viewer.campaign.clock
        context |= {
            "days": count,
            "lapse": Lapse(viewer, now, now + count * seconds, afresh=afresh),
        }
        if request.method == "POST":
            previewed = sent(request, "previewed") or None
            clock.move_clock(
                actor=viewer, amount=count, unit="day", previewed=previewed, afresh=afresh
            )
            return leave_dialog(request, viewer, "screen")
    except ValidationError as error:
        context["problem"] = reason_for(error)
    response = show(request, "clock/clock.html", context, partial="dialog")
    response.status_code = 422 if "problem" in context else 200
    return response

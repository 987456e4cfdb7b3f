"""Further years of the lifepath, one decision at a time."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.text import reason_for
from campaigns.models import Member
from campaigns.views.base import campaign_view, go_to, sent
from characters.actions.sheets import find_playable
from characters.views.creation import answer_in
from play.actions.advancement import years as actions
from play.advancement.years import LaterYears


@campaign_view
def later_years(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character, error = find_playable(viewer, uid), ""
    if request.method == "POST":
        try:
            _act(request, viewer, uid)
            return go_to(viewer, "later_years", uid)
        except ValidationError as refused:
            error = reason_for(refused)
    ruleset, years = viewer.campaign.ruleset, LaterYears(viewer, character)
    if error and sent(request, "position") != years.position:
        messages.warning(request, error)
        return go_to(viewer, "later_years", uid)
    goes_on = years.progress.has_years_to_live and ruleset.advancement.years
    context = {
        "entry": character.entry,
        "age": character.sheet.age,
        "progress": years.progress,
        "prompt": years.life.prompt if goes_on else None,
        "position": years.position,
        "chapters": years.chapters,
        "can_undo": bool(years.undoable),
        "error": error,
        "typed": request.POST,
    }
    return render(request, "advancement/years.html", context, status=422 if error else 200)


def _act(request: HttpRequest, viewer: Member, uid: str) -> None:
    position = sent(request, "position")
    if "undo" in request.POST:
        actions.undo_step(actor=viewer, uid=uid, position=position)
    elif "rest" in request.POST:
        actions.rest(actor=viewer, uid=uid, position=position)
    elif "roll_the_rest" in request.POST:
        actions.roll_the_years(actor=viewer, uid=uid, position=position)
    else:
        answer, override = answer_in(request), "override" in request.POST
        actions.live_step(
            actor=viewer, uid=uid, answer=answer, position=position, override=override
        )

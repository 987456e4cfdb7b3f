from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.text import reason_for
from campaigns.actions.base import Stale
from campaigns.models import Member
from campaigns.views.base import campaign_view, go_to
from play.actions import rule_changes as actions
from play.rule_forms.calendar_form import CalendarForm


@campaign_view
def edit_calendar(request: HttpRequest, viewer: Member) -> HttpResponse:
    working, clock = actions.working_rules(viewer), viewer.campaign.clock
    version = actions.fingerprint(actions.yaml_of(working, "calendar"))
    if request.method != "POST":
        form = CalendarForm.of(working.calendar, clock)
        context = {"calendar": form.on_earth() if request.GET.get("earth") else form}
        return render(request, "rules/calendar.html", context | {"previous": version})
    form, previous = CalendarForm.sent(request.POST), request.POST.get("previous")
    try:
        actions.draft_calendar(actor=viewer, form=form, previous=previous)
    except Stale:
        refusal = "Another GM has just changed the calendar. Send this again to replace theirs."
        previous = version
    except ValidationError as error:
        refusal = reason_for(error)
    else:
        date = actions.working_rules(viewer).calendar.format_date(clock)
        messages.success(request, f"On this calendar, today is {date}.")
        return go_to(viewer, "rules_draft")
    refused = {"calendar": form, "previous": previous, "refusal": refusal}
    return render(request, "rules/calendar.html", refused, status=422)

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.web import wants_fragment
from campaigns.models import Entry, Member
from campaigns.views.base import campaign_view, go_to
from characters.models import Character
from characters.projections import SheetView
from play.actions import walk_ons as actions
from play.views.dialogs import leave_dialog


@campaign_view
@require_POST
def roll_walk_on(request: HttpRequest, viewer: Member) -> HttpResponse:
    candidate = actions.roll_walk_on(actor=viewer)
    if not wants_fragment(request):
        return go_to(viewer, "lineup")
    unsaved = Character(
        entry=Entry(title=str(candidate)),
        revision_number=candidate.revision_number,
        stored_sheet=candidate.stored_sheet,
    )
    context = {"candidate": candidate, "sheet": SheetView(viewer, unsaved)}
    return render(request, "screen/walk_on.html#dialog", context)


@campaign_view
@require_POST
def keep_walk_on(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.keep_walk_on(actor=viewer, uid=uid)
    return leave_dialog(request, viewer, "screen")

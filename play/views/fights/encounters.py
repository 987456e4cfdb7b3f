from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, go_to, sent
from play.actions.fights import encounters as actions
from play.fights.forms import FoesForm
from play.models.fights import Encounter
from play.models.scenes import Scene


@campaign_view
@require_POST
def new_encounter(request: HttpRequest, viewer: Member) -> HttpResponse:
    return redirect(actions.save_encounter(actor=viewer, title=sent(request, "title")).entry)


@campaign_view
def encounter(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    found = Encounter.objects.find(viewer, uid)
    context: dict[str, object] = {"about": EntryView(found.entry, viewer)}
    if viewer.is_gm or request.method == "POST":
        require_gm(viewer)
        if dropped := sent(request, "drop"):
            actions.drop_from_encounter(actor=viewer, uid=uid, key=dropped)
            return done(request, viewer)
        form = FoesForm(posted(request), viewer)
        if form.is_valid():
            with errors_into(form):
                actions.add_to_encounter(actor=viewer, uid=uid, foes=form.foes())
                return go_to(viewer, "encounter", uid)
        scenes = Scene.objects.visible_to(viewer).running().by_title()
        context |= {"form": form, "groups": found.groups, "scenes": scenes}
    return show(request, "fights/encounter.html", context)

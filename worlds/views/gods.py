from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from accounts.web import show
from campaigns.actions.entries import find_of_kind
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done
from campaigns.views.fields import save_field
from worlds.actions import gods as actions
from worlds.gods import FEELINGS, Heavens, require_gods


@campaign_view
def gods(request: HttpRequest, viewer: Member) -> HttpResponse:
    if request.method == "POST":
        actions.switch_gods(actor=viewer, is_on="off" not in request.POST)
        return done(request, viewer)
    if not viewer.is_gm:
        require_gods(viewer)
    return show(request, "gods/gods.html", {"heavens": Heavens(viewer)})


@campaign_view
def god(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    about = EntryView(find_of_kind(viewer, uid, "god"), viewer)
    if request.method == "POST":
        actions.name_virtues(actor=viewer, uid=uid, traits=request.POST.getlist("virtue"))
        return done(request, viewer)
    if not viewer.campaign.has_gods:
        return show(request, "campaigns/entry.html", {"about": about})
    heavens, traits = Heavens(viewer), viewer.campaign.ruleset.traits
    seen = heavens.find(uid)
    ties = heavens.ties_of(seen)
    context = {
        "about": about,
        "god": seen,
        "ties": ties,
        "felt": sorted((tie for tie in ties if tie.value), key=lambda tie: -tie.value),
        "feelings": [(value, f"{name} ({value:+})") for value, name in FEELINGS.items()],
        "virtues": [traits[key].name for key in seen.head.virtues if key in traits],
    }
    return show(request, "gods/god.html", context)


@campaign_view
@require_POST
def edit_god(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_god, uid=uid, field=field)

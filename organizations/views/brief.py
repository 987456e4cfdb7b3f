from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show, wants_fragment
from campaigns.actions.base import require_gm, require_player
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from campaigns.views.fields import save_field
from organizations.actions import brief as actions
from organizations.brief import DESCRIPTIONS, Brief
from organizations.hooks import adventure_hooks
from organizations.models import Appetite, HookNote, WishList


@campaign_view
@require_safe
def brief(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    notes = HookNote.objects.visible_to(viewer).values_list("key", "entry__uid")
    context = {
        "brief": Brief(viewer),
        "interests": DESCRIPTIONS,
        "appetites": dict(Appetite.choices),
        "own_wishes": WishList.objects.of(viewer),
        "hooks": adventure_hooks(viewer),
        "note_uids": dict(notes),
    }
    return show(request, "organizations/brief.html", context)


@campaign_view
def wishes(request: HttpRequest, viewer: Member) -> HttpResponse:
    if request.method == "POST":
        interest, appetite = sent(request, "interest"), sent(request, "appetite")
        actions.state_wish(actor=viewer, interest=interest, appetite=appetite)
        return done(request, viewer) if wants_fragment(request) else go_to(viewer, "wishes")
    require_player(viewer)
    context = {
        "wishes": WishList.objects.of(viewer),
        "interests": DESCRIPTIONS,
        "appetites": Appetite.choices,
    }
    return show(request, "organizations/brief_wishes.html", context)


@campaign_view
@require_POST
def edit_remark(request: HttpRequest, viewer: Member) -> HttpResponse:
    return save_field(request, viewer, actions.edit_remark)


@campaign_view
@require_POST
def keep_hook(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.keep_hook(actor=viewer, key=sent(request, "hook"))
    return done(request, viewer)

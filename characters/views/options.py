from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from characters.actions import options as actions
from characters.models import CharacterOptions


@campaign_view
def character_options(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    if request.method != "POST":
        context = {"options": CharacterOptions.of(viewer.campaign)}
        return show(request, "characters/options.html", context)
    actions.set_character_options(
        actor=viewer,
        methods=request.POST.getlist("method"),
        allows_death="allows_death" in request.POST,
        needs_approval="needs_approval" in request.POST,
    )
    messages.success(request, "Saved.")
    return go_to(viewer, "character_options")


@campaign_view
@require_POST
def move_tech_ceiling(request: HttpRequest, viewer: Member) -> HttpResponse:
    level = None if "drift" in request.POST else sent(request, "level")
    actions.move_tech_ceiling(actor=viewer, level=level)
    return done(request, viewer)

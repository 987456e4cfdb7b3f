from django.http import HttpRequest, HttpResponse

from accounts.web import show, wants_fragment
from campaigns.models import Member
from campaigns.views.base import campaign_view, go_to
from characters.actions.sheets import find_playable
from characters.models import CharacterOptions
from play.actions import gear as actions
from play.views.rolling import as_seen
from rules.sheets import notice_chance


@campaign_view
def use_gear(request: HttpRequest, viewer: Member, uid: str, key: str) -> HttpResponse:
    character, ruleset = find_playable(viewer, uid), viewer.campaign.ruleset
    ceiling = CharacterOptions.of(viewer.campaign).ceiling
    risk = notice_chance(ruleset, character.sheet, key, ceiling=ceiling)
    context: dict[str, object] = {
        "bearer": character.entry,
        "gear": ruleset.gear[key],
        "ceiling": ceiling,
        "risk": risk if viewer.sees_odds else None,
    }
    if request.method == "POST":
        event = actions.use_gear(actor=viewer, uid=uid, key=key)
        if not wants_fragment(request):
            return go_to(viewer, "table")
        context["rolled"] = as_seen(viewer, event)
    return show(request, "play/gear.html", context, partial="dialog")

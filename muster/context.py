from functools import cache
from typing import Any

from django.http import HttpRequest

from campaigns.visits import Visit
from muster.manual import page_about
from play.models import GameSession


def campaign_frame(request: HttpRequest) -> dict[str, Any]:
    """What the frame around a page shows. Outside a campaign, that is only its help."""
    visit: Visit | None = getattr(request, "visit", None)
    if visit is None:
        return {"manual_page": page_about(request.path, otherwise="")}
    viewer = visit.viewer
    return {
        "viewer": viewer,
        "campaign": viewer.campaign,
        "ruleset": viewer.campaign.ruleset,
        "is_preview": visit.is_preview,
        "manual_page": page_about(request.path, otherwise="playing" if viewer.is_gm else "players"),
        "running_session": cache(lambda: GameSession.objects.running(viewer)),
    }

from functools import cache
from typing import Any

from django.http import HttpRequest

from campaigns.visits import Visit
from muster.manual import page_about
from play.models import GameSession


def campaign_frame(request: HttpRequest) -> dict[str, Any]:
    """What the frame around every campaign page shows."""
    visit: Visit | None = getattr(request, "visit", None)
    if visit is None:
        return {}
    viewer = visit.viewer
    return {
        "viewer": viewer,
        "campaign": viewer.campaign,
        "ruleset": viewer.campaign.ruleset,
        "is_preview": visit.is_preview,
        "manual_page": page_about(request.path, is_gm=viewer.is_gm),
        "running_session": cache(lambda: GameSession.objects.running(viewer)),
    }

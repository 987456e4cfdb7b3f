from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.models import Member
from campaigns.views.base import campaign_view, gated_image
from worlds.projections import view_world


@campaign_view
@require_safe
def surface_map(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    surface = view_world(viewer, uid).surface
    return gated_image(request, "image/jpeg", surface.version, surface.map)

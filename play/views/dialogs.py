from django.http import HttpRequest, HttpResponse

from accounts.web import wants_fragment
from campaigns.models import Member
from campaigns.views.base import go_to


def leave_dialog(
    request: HttpRequest, viewer: Member, url_name: str, *arguments: str
) -> HttpResponse:
    """After a form's write: its dialog closes over a redrawn page, or its own page leads on."""
    if wants_fragment(request):
        return HttpResponse(status=204, headers={"HX-Trigger": "muster:changed, muster:finished"})
    return go_to(viewer, url_name, *arguments)

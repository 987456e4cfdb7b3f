from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.models import Member
from campaigns.views.base import campaign_view
from exchange.downloads import download, file_name
from exchange.vaults import write_vault


@campaign_view
@require_safe
def export_vault(request: HttpRequest, viewer: Member) -> HttpResponse:
    title = viewer.campaign.name if viewer.is_gm else f"{viewer.campaign} ({viewer})"
    return download(request, file_name(title, ".vault.zip"), partial(write_vault, viewer))

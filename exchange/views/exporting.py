from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.views.base import campaign_view
from exchange.archives.writing import write_export
from exchange.downloads import download, file_name


@campaign_view
@require_safe
def export(request: HttpRequest, viewer: Member) -> HttpResponse:
    return show(request, "exchange/export.html", {})


@campaign_view
@require_safe
def download_export(request: HttpRequest, viewer: Member) -> HttpResponse:
    title = viewer.campaign.name if viewer.is_gm else f"{viewer.campaign} ({viewer})"
    return download(request, file_name(title, ".muster.zip"), partial(write_export, viewer))

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.views.base import campaign_view
from characters.models import Character
from exchange.archives.writing import write_export
from exchange.downloads import attachment, download, file_name
from exchange.singles.character_file import character_as_json
from exchange.singles.tables import table_as_csv, table_as_json
from worlds.models.tables import RandomTable


@campaign_view
@require_safe
def export(request: HttpRequest, viewer: Member) -> HttpResponse:
    return show(request, "exchange/export.html", {})


@campaign_view
@require_safe
def download_export(request: HttpRequest, viewer: Member) -> HttpResponse:
    title = viewer.campaign.name if viewer.is_gm else f"{viewer.campaign} ({viewer})"
    return download(request, file_name(title, ".muster.zip"), partial(write_export, viewer))


@campaign_view
@require_safe
def export_character(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = Character.objects.finished().find(viewer, uid)
    name = file_name(character.entry.title, ".character.json")
    return attachment(name, "application/json", character_as_json(viewer, character))


@campaign_view
@require_safe
def export_table(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    name = file_name(RandomTable.objects.find(viewer, uid).entry.title, ".table.json")
    return attachment(name, "application/json", table_as_json(viewer, uid))


@campaign_view
@require_safe
def export_table_csv(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    name = file_name(RandomTable.objects.find(viewer, uid).entry.title, ".csv")
    return attachment(name, "text/csv; charset=utf-8", table_as_csv(viewer, uid))

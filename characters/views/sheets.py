from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, go_to, page_of
from campaigns.views.fields import save_field
from characters.actions.sheets import edit_sheet
from characters.lives import Biography
from characters.models import Character
from characters.projections import SheetView, view_sheets


@campaign_view
@require_safe
def characters(request: HttpRequest, viewer: Member) -> HttpResponse:
    everyone = Character.objects.visible_to(viewer).with_owners().by_title()
    party = everyone.party()
    page = page_of(request, everyone.exclude(pk__in=party.values("pk")))
    context = {
        "party": view_sheets(viewer, sorted(party, key=lambda c: c.entry.owner_id != viewer.pk)),
        "others": view_sheets(viewer, page),
        "page": page,
        "players": Member.objects.visible_to(viewer).players(),
    }
    return show(request, "characters/characters.html", context)


@campaign_view
@require_safe
def character(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = Character.objects.with_owners().find(viewer, uid)
    sheet = SheetView(viewer, character)
    if sheet.can_edit and not sheet.is_finished:
        return go_to(viewer, "creation", uid)
    context = {
        "sheet": sheet,
        "about": EntryView(character.entry, viewer),
        "chapters": Biography(viewer, character).chapters,
    }
    return show(request, "characters/sheet.html", context)


@campaign_view
@require_POST
def save_sheet_field(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, edit_sheet, uid=uid, field=field)

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, go_to, page_of, sent
from campaigns.views.fields import save_field
from characters.actions import sheets as actions
from characters.circles import Circle
from characters.lives import Biography
from characters.models import Acquaintance, Character, CharacterOptions, PrivateNotes, Proposal
from characters.projections import SheetView, view_sheets
from characters.troupes import Troupe


@campaign_view
@require_safe
def characters(request: HttpRequest, viewer: Member) -> HttpResponse:
    everyone = Character.objects.visible_to(viewer).with_owners().by_title()
    party = everyone.party()
    page = page_of(request, everyone.exclude(pk__in=party.values("pk")))
    acquaintances = Acquaintance.objects.visible_to(viewer).filter(entry__kind="person")
    context = {
        "party": view_sheets(viewer, sorted(party, key=lambda c: c.entry.owner_id != viewer.pk)),
        "others": view_sheets(viewer, page),
        "page": page,
        "acquaintances": [person.entry for person in acquaintances.by_title()],
    }
    return show(request, "characters/characters.html", context)


@campaign_view
@require_safe
def character(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = Character.objects.with_owners().find(viewer, uid)
    sheet = SheetView(viewer, character)
    if sheet.can_edit and not sheet.can_change:
        return go_to(viewer, "creation", uid)
    biography = Biography(viewer, character)
    context = {
        "sheet": sheet,
        "about": EntryView(character.entry, viewer),
        "chapters": biography.chapters,
        "later_chapters": biography.later_chapters,
        "circle": Circle(viewer, character),
        "troupe": Troupe(viewer),
        "proposals": Proposal.objects.visible_to(viewer).filter(character=character),
        "private_notes": {
            notes.owner_id: notes.text
            for notes in PrivateNotes.objects.visible_to(viewer).filter(character=character)
        },
        "options": CharacterOptions.of(viewer.campaign),
        "players": Member.objects.visible_to(viewer).players(),
    }
    return show(request, "characters/sheet.html", context)


@campaign_view
@require_POST
def save_sheet_field(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_sheet, uid=uid, field=field)


@campaign_view
@require_POST
def set_on_sheet(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    """For buttons that add something to a sheet, or take it off."""
    field, value = sent(request, "field"), sent(request, "value")
    previous = request.POST.get("previous")
    actions.edit_sheet(actor=viewer, uid=uid, field=field, value=value, previous=previous)
    return done(request, viewer)


@campaign_view
@require_POST
def save_private_notes(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_private_notes, uid=uid)


@campaign_view
@require_POST
def undo_sheet_change(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.undo_sheet_change(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def answer_proposal(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.answer_proposal(actor=viewer, uid=uid, approve=sent(request, "approve") == "yes")
    return done(request, viewer)

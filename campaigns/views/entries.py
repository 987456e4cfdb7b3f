"""What every kind of entry shares: editing, and its picture."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.actions import entries as actions
from campaigns.actions.sharing import sharing_of
from campaigns.contents import filing_choices
from campaigns.kinds import WRITTEN_KINDS
from campaigns.models import Entry, Member, Role, Visibility
from campaigns.pictures import prepare_picture
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, sent, sent_picture, stored_picture
from campaigns.views.fields import save_field


@campaign_view
@require_safe
def edit_entry(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    entry = actions.find_entry(viewer, uid)
    actions.require_editor(viewer, entry)
    others = Entry.objects.visible_to(viewer).exclude(pk=entry.pk)
    members = Member.objects.visible_to(viewer)
    context = {
        "about": EntryView(entry, viewer),
        "tags": actions.shown_value(viewer, entry, "tags"),
        "parent": actions.shown_value(viewer, entry, "parent"),
        "parents": filing_choices(others),
        "owners": [("", "Nobody"), *_owner_choices(viewer, entry)],
        "visibilities": Visibility.choices,
        "sharing": sharing_of(entry) if entry.is_managed_by(viewer) else "",
        "audience": members.except_gms().exclude(pk=entry.owner_id or 0),
        "kinds": [(kind.key, kind.name) for kind in WRITTEN_KINDS.values()],
        "can_change_kind": entry.kind in WRITTEN_KINDS,
    }
    return show(request, "campaigns/edit_entry.html", context)


def _owner_choices(viewer: Member, entry: Entry) -> list[tuple[str, str]]:
    members = list(Member.objects.visible_to(viewer).exclude(role=Role.SPECTATOR))
    if entry.owner and entry.owner not in members:
        members.append(entry.owner)
    return [(member.uid, member.name) for member in members]


@campaign_view
@require_POST
def save_entry_field(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_entry, uid=uid, field=field)


@campaign_view
@require_safe
def picture(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return stored_picture(request, actions.find_entry(viewer, uid).picture)


@campaign_view
@require_POST
def set_picture(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.require_editor(viewer, actions.find_entry(viewer, uid))
    picture = None if sent(request, "remove") else prepare_picture(sent_picture(request))
    actions.set_picture(actor=viewer, uid=uid, picture=picture)
    return done(request, viewer)

"""What every kind of entry shares: editing, its picture, its history and search."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.actions import entries as actions
from campaigns.actions.sharing import sharing_of
from campaigns.forms import MARKDOWN_HELP
from campaigns.models import Entry, Event, Member, Role, Visibility
from campaigns.pictures import prepare_picture
from campaigns.projections import EntryView
from campaigns.search import search_entries
from campaigns.views.base import campaign_view, done, page_of, sent, sent_picture, stored_picture
from campaigns.views.fields import save_field

_JUMP_RESULTS = 8


@campaign_view
@require_safe
def edit_entry(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    entry = actions.find_entry(viewer, uid)
    actions.require_editor(viewer, entry)
    others = Entry.objects.visible_to(viewer).exclude(pk=entry.pk).by_title()
    members = Member.objects.visible_to(viewer)
    context = {
        "about": EntryView(entry, viewer),
        "tags": actions.shown_value(viewer, entry, "tags"),
        "parent": actions.shown_value(viewer, entry, "parent"),
        "parents": [("", "Nothing"), *others.values_list("uid", "title")],
        "owners": [("", "Nobody"), *_owner_choices(viewer, entry)],
        "visibilities": Visibility.choices,
        "sharing": sharing_of(entry) if entry.is_managed_by(viewer) else "",
        "audience": members.except_gms().exclude(pk=entry.owner_id or 0),
        "markdown_help": MARKDOWN_HELP,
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


@campaign_view
@require_safe
def history(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    entry = actions.find_entry(viewer, uid)
    events = Event.objects.visible_to(viewer).filter(subject=entry).as_lines()
    context = {
        "entry": entry,
        "page": page_of(request, events),
        "can_undo": entry.is_editable_by(viewer),
    }
    return show(request, "campaigns/history.html", context)


@campaign_view
@require_POST
def undo_entry_edit(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.undo_entry_edit(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_safe
def search(request: HttpRequest, viewer: Member) -> HttpResponse:
    query = request.GET.get("q", "")
    page = page_of(request, search_entries(viewer, query).without_bodies())
    return show(request, "campaigns/search.html", {"query": query, "page": page})


@campaign_view
@require_safe
def pick_entry(request: HttpRequest, viewer: Member) -> HttpResponse:
    """The choices of `components/picker.html`."""
    query = request.GET.get("q", "")
    entries = search_entries(viewer, query).without_bodies()[:_JUMP_RESULTS]
    return show(request, "components/picker.html#choices", {"query": query, "entries": entries})


@campaign_view
@require_safe
def jump(request: HttpRequest, viewer: Member) -> HttpResponse:
    query = request.GET.get("q", "")
    entries = search_entries(viewer, query).without_bodies()[:_JUMP_RESULTS]
    return show(request, "campaigns/jump.html", {"query": query, "entries": entries})

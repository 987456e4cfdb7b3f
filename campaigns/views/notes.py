from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from accounts.web import errors_into, posted, show
from campaigns.actions.base import require_player
from campaigns.actions.notes import write_note
from campaigns.forms import NoteForm
from campaigns.models import Entry, Member
from campaigns.views.base import campaign_view, page_of


@campaign_view
@require_safe
def notes(request: HttpRequest, viewer: Member) -> HttpResponse:
    notes = Entry.objects.visible_to(viewer).filter(kind="note").without_bodies().by_title()
    return show(request, "campaigns/notes.html", {"page": page_of(request, notes)})


@campaign_view
def new_note(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_player(viewer)
    form = NoteForm(posted(request), is_gm=viewer.is_gm)
    if form.is_valid():
        with errors_into(form):
            return redirect(write_note(actor=viewer, **form.cleaned_data))
    return show(request, "campaigns/new_note.html", {"form": form}, partial="fields")

"""Pasting, uploading and changing a table, beside a preview of how it is read."""

from pathlib import PurePath
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.text import clean_lines, reason_for
from accounts.web import errors_into, posted, show
from campaigns.actions.base import Stale, require_gm
from campaigns.models import Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from campaigns.views.base import campaign_view, go_to, sent
from rules import RulesError
from rules.tables import MAX_BYTES, read_table, text_of_file
from worlds.actions import tables as actions
from worlds.models.tables import CREDIT_LENGTH, KIND, Purpose, RandomTable
from worlds.table_rows import Finder, loose_ends, row_views
from worlds.tables import Shelf

_ROWS_PREVIEWED = 100


class _TableForm(forms.Form):
    credit = forms.CharField(
        max_length=CREDIT_LENGTH, required=False, help_text="Who wrote it, and in which book."
    )
    licence = forms.CharField(max_length=CREDIT_LENGTH, required=False)


class _NewTableForm(_TableForm):
    field_order = ["title", "purpose", "visibility"]

    title = forms.CharField(
        max_length=TITLE_LENGTH, required=False, help_text="Leave it blank to use the pasted title."
    )
    purpose = forms.ChoiceField(
        label="Use it for",
        choices=[("", "Nothing in particular"), *Purpose.choices],
        required=False,
    )
    visibility = forms.ChoiceField(
        label="Who can read it",
        choices=[(each.value, each.label) for each in (Visibility.GM, Visibility.PLAYERS)],
    )


@campaign_view
def new_table(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    form, source = _NewTableForm(posted(request)), sent(request, "source")
    if request.FILES.get("file"):
        form, source = _uploaded(request)
    elif form.is_valid():
        with errors_into(form):
            table = actions.make_table(actor=viewer, source=source, **form.cleaned_data)
            return go_to(viewer, KIND, table.entry.uid)
    context = {"form": form, "source": source, **_preview(viewer, source, Shelf(viewer).named)}
    return show(request, "tables/editor.html", context)


def _uploaded(request: HttpRequest) -> tuple[_NewTableForm, str]:
    """A file only fills the form, so that the GM sees how it was read before saving it."""
    file: Any = request.FILES["file"]
    typed = request.POST.dict()
    try:
        source = clean_lines(text_of_file(file.read(MAX_BYTES + 1)))
        title = read_table(source).title or PurePath(file.name).stem.replace("_", " ")
    except RulesError as error:
        form = _NewTableForm(typed)
        form.add_error(None, f"{file.name}: {reason_for(error)}")
        return form, sent(request, "source")
    return _NewTableForm(initial=typed | {"title": typed.get("title") or title}), source


@campaign_view
def edit_table(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    table = RandomTable.objects.find(viewer, uid)
    require_gm(viewer)
    form = _TableForm(posted(request), initial={"credit": table.credit, "licence": table.licence})
    context = {"source": table.source, "previous": table.source}
    if form.is_bound:
        context = {name: sent(request, name) for name in context}
    if form.is_valid():
        with errors_into(form):
            try:
                actions.edit_table(actor=viewer, uid=uid, **context, **form.cleaned_data)
                return go_to(viewer, KIND, uid)
            except Stale as stale:
                context |= {"previous": stale.current, "theirs": stale.current}
                form.add_error(None, "Someone else has changed it. Save again to keep yours.")
    preview = _preview(viewer, context["source"], Shelf(viewer).own[uid].linked)
    page = {"form": form, "entry": table.entry, **context, **preview}
    return show(request, "tables/editor.html", page)


@campaign_view
@require_POST
def preview_table(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    shelf = Shelf(viewer)
    edited = shelf.own.get(sent(request, "table"))
    context = _preview(viewer, sent(request, "source"), edited.linked if edited else shelf.named)
    return render(request, "tables/editor.html#preview", context)


def _preview(viewer: Member, source: str, linked: Finder) -> dict[str, Any]:
    if not source.strip():
        return {}
    try:
        reading = read_table(source)
    except RulesError as error:
        return {"unreadable": reason_for(error)}
    table = reading.table
    return {
        "reading": reading,
        "rows": row_views(viewer, table, linked, range(len(table.rows))[:_ROWS_PREVIEWED]),
        "unshown": max(0, len(table.rows) - _ROWS_PREVIEWED),
        "warnings": [*reading.warnings, *loose_ends(viewer, table, linked)],
    }

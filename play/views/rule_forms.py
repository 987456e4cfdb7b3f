"""Editing the draft by form: its lists of content, one item at a time, and the sheet's layout."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.text import reason_for, reasons_by_field
from accounts.web import show, wants_fragment
from campaigns.actions.base import Stale
from campaigns.models import Member
from campaigns.views.base import campaign_view, go_to, sent
from characters.fields import layout_field
from characters.projections import LaidOut
from play import rulebook
from play.actions import rule_changes as actions
from play.models import RulesDraft
from play.rule_forms.item_form import ItemForm
from play.rule_forms.layout_form import KINDS, SECTION, LayoutForm
from play.rule_forms.shelves import Shelf, shelves
from play.rule_forms.uses import InUse
from rules import RulesError
from rules.rulesets import Ruleset
from rules.sheets import Sheet, read_layout

_GONE = "Another GM has removed this. Saving again adds it back as a new one."


@campaign_view
@require_safe
def shelf(request: HttpRequest, viewer: Member, shelf_key: str) -> HttpResponse:
    working = actions.working_rules(viewer)
    found = _shelf(working, shelf_key)
    context = {
        "shelf": found,
        "rules": rulebook.shelved(working, found, viewer.campaign.ruleset),
        "has_draft": RulesDraft.objects.visible_to(viewer).exists(),
    }
    return show(request, "rules/shelf.html", context)


@campaign_view
def edit_item(request: HttpRequest, viewer: Member, shelf_key: str, key: str = "") -> HttpResponse:
    working = actions.working_rules(viewer)
    found, like = _shelf(working, shelf_key), request.GET.get("like", "")
    is_gone = bool(key) and key not in found.content
    if is_gone and request.method != "POST":
        raise Http404
    form = ItemForm(working, found, "" if is_gone else key, like if like in found.content else "")
    context: dict[str, Any] = {"previous": actions.fingerprint(form.state), "errors": {}}
    if request.method != "POST":
        return _item_page(request, form, context, 200)
    previous = request.POST.get("previous")
    try:
        if "remove" in request.POST and form.key:
            actions.draft_removal(actor=viewer, form=form, previous=previous)
        elif "remove" not in request.POST:
            typed = form.sent(request.POST)
            actions.draft_item(actor=viewer, form=form, typed=typed, previous=previous)
    except Stale:
        context |= {"errors": {"form": _GONE}} if is_gone else {"is_stale": True}
        return _item_page(request, form, context, 409)
    except InUse as error:
        context["uses"] = error.uses
    except (ValidationError, RulesError) as error:
        context["errors"] = _by_control(error)
    else:
        verb = "Removed from" if "remove" in request.POST else "Saved to"
        messages.success(request, f"{verb} the draft: {sent(request, 'name')}.")
        return go_to(viewer, "shelf", shelf_key)
    return _item_page(request, form, context | {"previous": sent(request, "previous")}, 422)


def _item_page(
    request: HttpRequest, form: ItemForm, context: dict[str, Any], status: int
) -> HttpResponse:
    shown = form.shown(form.sent(request.POST), context["errors"], "is_stale" in context)
    context |= {"shelf": form.shelf, "key": form.key, "controls": list(shown)}
    context["item"] = form.shelf.content.get(form.key)
    return _editor(request, "rules/item.html", context, status)


@campaign_view
def edit_layout(request: HttpRequest, viewer: Member) -> HttpResponse:
    working = actions.working_rules(viewer)
    current = actions.fingerprint(LayoutForm.of(working).state)
    if request.method != "POST":
        context = _layout_context(working, LayoutForm.of(working)) | {"previous": current}
        return _editor(request, "rules/layout.html", context, 200)
    form, previous = LayoutForm.sent(request.POST), request.POST.get("previous")
    extra: dict[str, Any] = {"previous": previous or current}
    status = 200
    if order := sent(request, "order"):
        form, at = form.rearranged(order)
        extra |= {"focus": at, "verb": order.partition(" ")[0]}
    else:
        try:
            actions.draft_layout(actor=viewer, form=form, previous=previous)
        except Stale:
            status, extra = 409, {"previous": current, "theirs": _preview(working)}
        except ValidationError as error:
            status, extra["errors"] = 422, _by_control(error)
        else:
            return go_to(viewer, "rules_draft")
    return _editor(request, "rules/layout.html", _layout_context(working, form) | extra, status)


@campaign_view
@require_safe
def layout_preview(request: HttpRequest, viewer: Member) -> HttpResponse:
    context = _layout_context(actions.working_rules(viewer), LayoutForm.sent(request.GET))
    return render(request, "rules/layout.html#preview", context)


def _layout_context(working: Ruleset, form: LayoutForm) -> dict[str, Any]:
    sections: list[list[Any]] = []
    for at, row in enumerate(form.rows):
        if row.kind == SECTION:
            sections.append([])
        sections[-1].append((at, row))
    context = {
        "layout_form": form,
        "sections": [(rows, rows[-1][0] + 1) for rows in sections],
        "kinds": KINDS,
        "health_name": working.derived[working.health.pool].name,
        "errors": {},
    }
    trial, problems = form.workable_part(working)
    return context | {"sheet": _preview(trial) if trial else None, "problems": problems}


def _preview(ruleset: Ruleset) -> dict[str, Any]:
    """A blank sheet, as the sheet page's own template reads one that cannot be changed."""
    blank = Sheet()
    sections = [
        (ruleset.layout[key], [LaidOut(r, layout_field(ruleset, blank, r), None) for r in readings])
        for key, readings in read_layout(ruleset, blank).items()
    ]
    return {"layout": sections}


def _shelf(working: Ruleset, key: str) -> Shelf:
    if found := shelves(working).get(key):
        return found
    raise Http404


def _by_control(error: ValidationError | RulesError) -> dict[str, str]:
    return reasons_by_field(error) or {"form": reason_for(error)}


def _editor(
    request: HttpRequest, template: str, context: dict[str, Any], status: int
) -> HttpResponse:
    name = f"{template}#editor" if wants_fragment(request) else template
    return render(request, name, context, status=status)

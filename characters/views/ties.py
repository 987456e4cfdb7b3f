from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_number
from accounts.web import show
from campaigns.actions.entries import find_entry
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, go_to, sent
from characters.actions import ties as actions
from characters.models import Acquaintance, Character


@campaign_view
@require_safe
def person(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    entry = find_entry(viewer, uid)
    if entry.kind != "person":
        return redirect(entry)
    lives = Acquaintance.objects.filter(entry=entry).values("character")
    known_to = Character.objects.visible_to(viewer).filter(pk__in=lives).first()
    context = {"about": EntryView(entry, viewer), "known_to": known_to and known_to.entry}
    return show(request, "characters/person.html", context)


@campaign_view
@require_POST
def give_sheet(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.give_sheet(actor=viewer, uid=uid)
    return go_to(viewer, "character", uid)


@campaign_view
@require_POST
def offer_bond(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    number = clean_number(sent(request, "step") or 0, "The step", 0, 10_000)
    actions.offer_bond(actor=viewer, uid=uid, step_number=number, other_uid=sent(request, "other"))
    return done(request, viewer)


@campaign_view
@require_POST
def answer_bond(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.answer_bond(actor=viewer, uid=uid, agree=sent(request, "agree") == "yes")
    return done(request, viewer)

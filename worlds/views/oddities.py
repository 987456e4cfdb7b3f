from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from campaigns.views.fields import save_field
from worlds.actions import oddities as actions


@campaign_view
@require_POST
def ask_question(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    title, question = sent(request, "title"), sent(request, "question")
    actions.ask_question(actor=viewer, entry_uid=uid, title=title, question=question)
    return done(request, viewer)


@campaign_view
@require_POST
def set_asked(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.set_asked(actor=viewer, uid=uid, is_asked=not sent(request, "undo"))
    return done(request, viewer)


@campaign_view
@require_POST
def propose_explanation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.propose_explanation(actor=viewer, uid=uid, text=sent(request, "text"))
    return done(request, viewer)


@campaign_view
@require_POST
def vote_for_explanation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.vote_for_explanation(actor=viewer, uid=uid, is_for=not sent(request, "undo"))
    return done(request, viewer)


@campaign_view
@require_POST
def edit_explanation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_explanation, uid=uid)


@campaign_view
@require_POST
def withdraw_explanation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.withdraw_explanation(actor=viewer, uid=uid, is_withdrawn=not sent(request, "undo"))
    return done(request, viewer)


@campaign_view
@require_POST
def adopt_explanation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.adopt_explanation(actor=viewer, uid=uid, is_adopted=not sent(request, "undo"))
    return done(request, viewer)


@campaign_view
@require_POST
def add_consequence(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.add_consequence(actor=viewer, uid=uid, text=sent(request, "text"))
    return done(request, viewer)


@campaign_view
@require_POST
def edit_consequence(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_consequence, uid=uid)


@campaign_view
@require_POST
def withdraw_consequence(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.withdraw_consequence(actor=viewer, uid=uid, is_withdrawn=not sent(request, "undo"))
    return done(request, viewer)

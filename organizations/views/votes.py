from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from organizations.actions import votes as actions


@campaign_view
@require_POST
def propose_answer(request: HttpRequest, viewer: Member, uid: str, question: str) -> HttpResponse:
    actions.propose_answer(actor=viewer, uid=uid, question=question, text=sent(request, "text"))
    return done(request, viewer)


@campaign_view
@require_POST
def pick_answer(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    """A player's pick is a vote, and a GM's closes the vote."""
    pick = actions.close_vote if viewer.is_gm else actions.cast_vote
    pick(actor=viewer, uid=uid, answer_uid=sent(request, "answer"))
    return done(request, viewer)


@campaign_view
@require_POST
def withdraw_answer(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.withdraw_answer(actor=viewer, uid=uid, answer_uid=sent(request, "answer"))
    return done(request, viewer)


@campaign_view
@require_POST
def reopen_vote(request: HttpRequest, viewer: Member, uid: str, question: str) -> HttpResponse:
    actions.reopen_vote(actor=viewer, uid=uid, question=question)
    return done(request, viewer)

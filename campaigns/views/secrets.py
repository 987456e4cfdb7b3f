from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.actions import secrets as actions
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from campaigns.views.fields import save_field


@campaign_view
@require_POST
def add_secret(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.add_secret(actor=viewer, entry_uid=uid, text=sent(request, "text"))
    return done(request, viewer)


@campaign_view
@require_POST
def edit_secret(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_secret, uid=uid)


@campaign_view
@require_POST
def reveal_secret(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.reveal_secret(actor=viewer, uid=uid, member_uid=sent(request, "member"))
    return done(request, viewer)


@campaign_view
@require_POST
def withdraw_secret(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.withdraw_secret(actor=viewer, uid=uid, member_uid=sent(request, "member"))
    return done(request, viewer)


@campaign_view
@require_POST
def trash_secret(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.trash_secret(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def restore_secret(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return redirect(actions.restore_secret(actor=viewer, uid=uid).entry)

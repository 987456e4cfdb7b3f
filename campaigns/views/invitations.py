import ipaddress
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.contrib import auth
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from accounts.forms import NewAccountForm
from accounts.models import User
from accounts.text import clean_number, reason_for
from accounts.views import start_session
from accounts.web import errors_into, posted, refusal, show
from campaigns.actions import invitations as actions
from campaigns.models import Invitation, Member, Role
from campaigns.views.base import campaign_view, go_to, sent


@campaign_view
@require_POST
def invite(request: HttpRequest, viewer: Member) -> HttpResponse:
    invitation = actions.invite(
        actor=viewer,
        role=sent(request, "role") or Role.PLAYER,
        days=clean_number(sent(request, "days") or 7, "Days", 1, actions.LONGEST_DAYS),
        seat_uid=sent(request, "seat"),
    )
    return go_to(viewer, "invitation", invitation.uid)


@campaign_view
@require_safe
def invitation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    invitation = get_object_or_404(Invitation.objects.visible_to(viewer), uid=uid)
    context = {
        "invitation": invitation,
        "is_open": Invitation.objects.open().filter(pk=invitation.pk).exists(),
        **shareable(request, invitation.get_absolute_url()),
        "members": Member.objects.visible_to(viewer).exclude(user=None),
    }
    return show(request, "campaigns/invitation.html", context)


@campaign_view
@require_POST
def revoke_invitation(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.revoke_invitation(actor=viewer, uid=uid)
    return go_to(viewer, "members")


def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.open().filter(token=token).first()
    if invitation is None:
        return refusal(request, actions.INVITATION_CLOSED, status=404)
    if isinstance(request.user, User):
        return _join_signed_in(request, invitation, request.user)
    form = NewAccountForm(posted(request), initial={"name": invitation.seat or ""})
    if form.is_valid():
        with errors_into(form):
            start_session(request, _join_by_name(request, token, **form.cleaned_data))
            return redirect(invitation.campaign)
    return show(request, "campaigns/join.html", {"invitation": invitation, "form": form})


def _join_signed_in(request: HttpRequest, invitation: Invitation, user: User) -> HttpResponse:
    if Member.objects.filter(campaign=invitation.campaign, user=user, is_active=True).exists():
        return redirect(invitation.campaign)
    if request.method != "POST":
        return show(request, "campaigns/join.html", {"invitation": invitation})
    try:
        return redirect(actions.join(token=invitation.token, user=user).campaign)
    except ValidationError as error:
        return refusal(request, reason_for(error), status=403)


def _join_by_name(request: HttpRequest, token: str, name: str, password: str) -> User:
    if user := returning_user(request, name, password):
        actions.join(token=token, user=user)
        return user
    return actions.join_as_newcomer(token=token, name=name, password=password)


def returning_user(request: HttpRequest, name: str, password: str) -> User | None:
    """None for a newcomer: one form serves them and those who have an account already."""
    if not User.objects.named(name).exists():
        return None
    user = auth.authenticate(request, username=name, password=password)
    if user is None:
        message = "That name is taken. If it is yours, check the password; if not, pick another."
        raise ValidationError({"name": message})
    return user


def shareable(request: HttpRequest, path: str) -> dict[str, object]:
    """What `components/share_link.html` needs."""
    link = _shareable_address(request) + path
    qr_code = segno.make(link).svg_inline(
        omitsize=True, light="#fff", svgclass="qr", title="QR code of the invitation"
    )
    return {"link": link, "is_local_only": _is_loopback(link), "qr_code": qr_code}


def _shareable_address(request: HttpRequest) -> str:
    here = request.build_absolute_uri("/").rstrip("/")
    return settings.PUBLIC_URL or (_is_loopback(here) and settings.LAN_URL.rstrip("/")) or here


def _is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified

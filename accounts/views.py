from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from accounts import actions, tokens
from accounts.forms import (
    ChangePasswordForm,
    NewAccountForm,
    SetPasswordForm,
    SignInForm,
    TokenForm,
)
from accounts.models import SignInLink, User
from accounts.text import clean_lines, reason_for
from accounts.web import errors_into, posted, refusal, show, signed_in_user

_CAME_BY_LINK = "came_by_link"


def start_session(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend=settings.AUTHENTICATION_BACKENDS[-1])


def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(posted(request))
    if form.is_valid():
        name, password = form.cleaned_data["name"], form.cleaned_data["password"]
        if user := auth.authenticate(request, username=name, password=password):
            start_session(request, user)
            return _onward(request)
        form.add_error(None, "That name and password do not match an account.")
    context = {"form": form, "is_new_server": not actions.has_real_account()}
    return show(request, "accounts/sign_in.html", context)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("sign_in")


def sign_in_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only the button spends the link, so a chat app's preview cannot."""
    link = SignInLink.objects.opened_by(token).exclude(user=None).first()
    if link is None:
        advice = "Whoever runs this server can make another with its “signin” command."
        return refusal(request, f"{actions.LINK_SPENT} {advice}", status=404)
    if request.method != "POST":
        return show(request, "accounts/sign_in_link.html", {"name": link.user})
    try:
        start_session(request, actions.spend_sign_in_link(token=token))
    except ValidationError as error:
        return refusal(request, reason_for(error), status=404)
    request.session[_CAME_BY_LINK] = True
    return _onward(request)


def first_account(request: HttpRequest, token: str) -> HttpResponse:
    link = SignInLink.objects.opened_by(token).filter(user=None).first()
    if link is None or actions.has_real_account():
        return refusal(request, actions.LINK_SPENT, status=404)
    form = NewAccountForm(posted(request))
    if form.is_valid():
        with errors_into(form):
            start_session(request, actions.create_first_account(token=token, **form.cleaned_data))
            return redirect("new_campaign")
    return show(request, "accounts/first_account.html", {"form": form})


@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    # A sign-in link is the way back from a lost password, so it cannot ask for the old one.
    knows_password = user.has_usable_password() and not request.session.get(_CAME_BY_LINK)
    form = (ChangePasswordForm if knows_password else SetPasswordForm)(posted(request))
    if form.is_valid():
        with errors_into(form):
            if knows_password and not auth.authenticate(
                request, username=user.username, password=form.cleaned_data["current"]
            ):
                raise ValidationError({"current": "That is not your current password."})
            actions.change_password(user=user, password=form.cleaned_data["password"])
            auth.update_session_auth_hash(request, user)
            request.session.pop(_CAME_BY_LINK, None)
            messages.success(request, "Password changed. Your other devices are signed out.")
            return redirect("campaigns")
    return show(request, "accounts/account.html", {"form": form})


@login_required
def api_tokens(request: HttpRequest) -> HttpResponse:
    """It does not use `respond_once`, whose receipt would keep the new token readable."""
    user, form, new_token = signed_in_user(request), TokenForm(posted(request)), ""
    if form.is_valid():
        with errors_into(form):
            new_token = tokens.issue_token(user=user, **form.cleaned_data)
            form = TokenForm()
    context = {"form": form, "new_token": new_token, "tokens": user.api_tokens.order_by("-pk")}
    return show(request, "accounts/api_tokens.html", context)


@login_required
@require_POST
def revoke_api_token(request: HttpRequest) -> HttpResponse:
    token_hash = clean_lines(request.POST.get("token", ""))
    tokens.revoke_token(user=signed_in_user(request), token_hash=token_hash)
    messages.success(request, "That token no longer works.")
    return redirect("api_tokens")


def _onward(request: HttpRequest) -> HttpResponse:
    target = request.GET.get("next", "")
    is_ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
    return redirect(target if is_ours else "campaigns")

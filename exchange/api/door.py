"""What every call goes through: the token, the campaign's membership, and writing once."""

from collections.abc import Callable
from functools import partial
from typing import cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt

from accounts.models import ApiToken
from accounts.receipts import write_once
from accounts.tokens import use_token
from campaigns.models import Member
from campaigns.models.members import MemberQuerySet
from exchange.api.errors import Refused, refusal_for

KEY_HEADER = "Idempotency-Key"
# Any site may call, because only a token opens the API, and a cookie never does.
_CROSS_ORIGIN = {"Access-Control-Allow-Origin": "*"}
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": f"Authorization, Content-Type, {KEY_HEADER}",
    "Access-Control-Max-Age": "7200",
}

_View = Callable[..., HttpResponse]


class Call(HttpRequest):
    """A request that has been let in. Only one under a campaign has a `viewer`."""

    token: ApiToken
    viewer: Member


def behind_the_door(view: _View) -> _View:
    @csrf_exempt
    def door(request: HttpRequest, **arguments: str) -> HttpResponse:
        if request.method == "OPTIONS":
            return HttpResponse(status=204, headers=_CROSS_ORIGIN | _PREFLIGHT)
        try:
            response = _let_in(cast(Call, request), view, arguments)
        except Exception as error:
            response = refusal_for(error).response()
        if response.status_code == 405:
            response = _wrong_method(response["Allow"])
        for name, value in _CROSS_ORIGIN.items():
            response[name] = value
        return response

    return door


def memberships(token: ApiToken) -> MemberQuerySet:
    return Member.objects.filter(user=token.user, is_active=True).select_related("campaign")


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    message = (
        f"There is no such route. None ends in a slash; {reverse('api_reference')} lists them."
    )
    return Refused(404, message).response()


def _let_in(call: Call, view: _View, arguments: dict[str, str]) -> HttpResponse:
    call.token = _token_of(call)
    if campaign_uid := arguments.pop("campaign", None):
        call.viewer = get_object_or_404(memberships(call.token), campaign__uid=campaign_uid)
    respond = partial(view, call, **arguments)
    if call.method in ("GET", "HEAD"):
        return respond()
    if not call.token.can_write:
        raise Refused(403, "This token can only read. Make one that can write.")
    content = (call.method, call.path, call.body)
    return write_once(call.token.user, call.headers.get(KEY_HEADER, ""), content, respond)


def _token_of(request: HttpRequest) -> ApiToken:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    advice = f"Make one at {reverse('api_tokens')}."
    if scheme.lower() != "bearer":
        raise Refused(401, f"Send a token in the header “Authorization: Bearer …”. {advice}")
    if token := use_token(secret.strip()):
        return token
    raise Refused(401, f"That token is wrong, or has been revoked. {advice}")


def _wrong_method(allowed: str) -> HttpResponse:
    methods = ", ".join(sorted(allowed.split(", ")))
    response = Refused(405, f"This route takes {methods}.").response()
    response["Allow"] = methods
    return response

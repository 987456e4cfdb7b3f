"""The one shape of every refusal, and what each exception becomes."""

import logging
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied, RequestDataTooBig, ValidationError
from django.http import Http404, HttpResponse, JsonResponse
from ninja import errors as ninja_errors

from accounts.receipts import TooFast
from accounts.text import reason_for, reasons_by_field
from campaigns.actions.base import Stale
from exchange.api.shapes import Answer
from rules import RulesError

ERRORS = {
    400: ("unreadable", "The body is not JSON."),
    401: ("unauthorized", "The token is missing, wrong or revoked."),
    403: ("forbidden", "You can see it, but you or this token may not do that."),
    404: ("not_found", "It does not exist, or it is hidden from you."),
    405: ("wrong_method", "The route does not take that method."),
    409: ("stale", "Someone has changed it since you read it."),
    413: ("too_large", "The request is far too large."),
    422: ("invalid", "A value is wrong, or the rules forbid it."),
    429: ("too_fast", "Too many writes in a second."),
    500: ("server_error", "A fault in Muster. Nothing was saved."),
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
_MOST_PROBLEMS = 10

_log = logging.getLogger(__name__)


class Problem(Answer):
    code: str
    """For a program. Each status has one."""
    message: str
    """For a person. Its wording may change."""
    fields: dict[str, str]
    """What is wrong with each field or parameter, where that is known."""
    current: dict[str, Any]
    """Of a stale save, what each changed field holds now."""


class Error(Answer):
    error: Problem


class Refused(Exception):
    def __init__(
        self,
        status: int,
        message: str,
        *,
        fields: Mapping[str, str] | None = None,
        current: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self._problem = Problem(
            code=ERRORS[status][0],
            message=message,
            fields=dict(fields or {}),
            current=dict(current or {}),
        )

    @classmethod
    def for_fields(cls, fields: Mapping[str, str]) -> "Refused":
        return cls(422, " ".join(f"{name}: {why}" for name, why in fields.items()), fields=fields)

    def response(self) -> HttpResponse:
        body = Error(error=self._problem).model_dump()
        return JsonResponse(body, status=self.status, headers=_HEADERS.get(self.status))


def refusal_for(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case Http404():
            return Refused(404, "There is nothing here, or nothing that you can see.")
        case PermissionDenied():
            return Refused(403, str(error) or "You may not do that.")
        case TooFast():
            return Refused(429, str(error))
        case RequestDataTooBig():
            return Refused(413, "That is far more text than Muster takes at once.")
        case ValidationError() | RulesError() | ninja_errors.ValidationError():
            return _invalid(error)
        case ninja_errors.HttpError(status_code=400):
            return Refused(400, f"The body is not JSON that Muster can read: {error.__cause__}.")
    _log.error("An API call failed", exc_info=error)
    return Refused(
        500, "Something went wrong in Muster, and nothing was saved. Its log has the details."
    )


def _invalid(error: ValidationError | RulesError | ninja_errors.ValidationError) -> Refused:
    if isinstance(error, ValidationError | RulesError):
        status = 409 if isinstance(error, Stale) else 422
        return Refused(status, reason_for(error), fields=reasons_by_field(error))
    problems = error.errors[:_MOST_PROBLEMS]
    return Refused.for_fields({_place(each["loc"]): _wording(each) for each in problems})


def _place(location: tuple[str | int, ...]) -> str:
    """Ninja puts the source first, and for a body the name of the view's argument next."""
    steps = location[2:] if location[0] == "body" else location[1:]
    return ".".join(str(step)[:60] for step in steps) or "body"


def _wording(problem: Mapping[str, Any]) -> str:
    plainer = {
        "missing": "This is required.",
        "extra_forbidden": "There is no such field.",
        "model_type": "This must be a JSON object.",
    }
    return plainer.get(problem["type"]) or f"{problem['msg']}."

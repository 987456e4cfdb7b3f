"""What the views of every app share: forms, fragments and refusals."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from accounts.text import reason_for, reasons_by_field
from rules import RulesError


def signed_in_user(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "The view must require signing in."
    return request.user


def wants_fragment(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request") == "true"


def posted(request: HttpRequest) -> Any:
    """The data to bind a form to: none until it has been submitted."""
    return request.POST if request.method == "POST" else None


@contextmanager
def errors_into(form: forms.BaseForm) -> Iterator[None]:
    """Show an action's refusal beside the field that it names, or above the form."""
    try:
        yield
    except (ValidationError, RulesError) as error:
        for field, reason in (reasons_by_field(error) or {"": reason_for(error)}).items():
            form.add_error(field if field in form.fields else None, reason)


def show(
    request: HttpRequest, template: str, context: dict[str, Any], *, partial: str = ""
) -> HttpResponse:
    """Render a page, or only its `partial` for htmx. A refused `form` makes the status 422."""
    if partial and wants_fragment(request):
        template = f"{template}#{partial}"
    refused = request.method == "POST" and "form" in context and context["form"].errors
    return render(request, template, context, status=422 if refused else 200)


def refusal(request: HttpRequest, message: str, *, status: int) -> HttpResponse:
    """Plain text, which the page shows in its banner, or else a page of its own."""
    if wants_fragment(request):
        return HttpResponse(message, content_type="text/plain; charset=utf-8", status=status)
    return render(request, "refusal.html", {"message": message}, status=status)

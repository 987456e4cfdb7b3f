from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from accounts.web import errors_into, posted, refusal, show
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from play.actions import digests as actions
from play.models.digests import Digest
from play.scenes.forms import DigestForm, zone_named

_LINK_IS_DEAD = (
    "This link no longer works, because the emails were stopped or the address was changed. "
    "To start them again, open Scenes in your campaign, and then News by email."
)


@campaign_view
def digest(request: HttpRequest, viewer: Member) -> HttpResponse:
    # An address is its owner's alone, even from a GM who is viewing as them.
    own = Digest.objects.filter(member=viewer, member__user=request.user.pk).exclude(address="")
    digest = own.first()
    initial = {"address": digest.address, "hours_apart": digest.hours_apart} if digest else {}
    form = DigestForm(posted(request), initial=initial)
    if form.is_valid():
        with errors_into(form):
            actions.ask_for_digest(
                actor=viewer,
                time_zone=zone_named(sent(request, "zone")).key,
                site=request.build_absolute_uri("/").rstrip("/"),
                **form.cleaned_data,
            )
            return go_to(viewer, "digest")
    context = {"form": form, "digest": digest, "sends_mail": settings.SENDS_MAIL}
    return show(request, "scenes/digest.html", context)


@campaign_view
@require_POST
def stop_own_digest(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.stop_own_digest(actor=viewer)
    return done(request, viewer)


# Mail programs open links to preview them, so each of these pages acts only by its button.


@require_http_methods(["GET", "HEAD", "POST"])
def confirm_digest(request: HttpRequest, token: str) -> HttpResponse:
    try:
        digest = actions.find_digest(token)
    except Http404:
        return refusal(request, _LINK_IS_DEAD, status=404)
    if request.method == "POST":
        actions.confirm_digest(token=token)
    context = {"digest": digest, "is_done": digest.is_confirmed or request.method == "POST"}
    return render(request, "scenes/confirm_digest.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def stop_digest(request: HttpRequest, token: str) -> HttpResponse:
    try:
        digest = actions.find_digest(token)
    except Http404:
        return refusal(request, _LINK_IS_DEAD, status=404)
    if request.method == "POST":
        actions.stop_digest(token=token)
    context = {"digest": digest, "is_done": request.method == "POST"}
    return render(request, "scenes/stop_digest.html", context)

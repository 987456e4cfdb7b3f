"""Muster's own URLs, and the floor: the least that a signed-in page could do."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import path

import muster.urls
from campaigns.models import Campaign

_PAGE = engines["django"].from_string("<!doctype html><title>{{ name }}</title><p>{{ user }}")


@login_required
def floor(request: HttpRequest, uid: str) -> HttpResponse:
    return HttpResponse(_PAGE.render({"name": Campaign.objects.get(uid=uid).name}, request))


urlpatterns = [path("floor/<uid>", floor), *muster.urls.urlpatterns]

"""Members of the benchmarks' campaigns, signed in. Import it once Django has its database."""

import http.client
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.site import Server
from campaigns.models import Campaign, Member
from exchange.generated import campaign_name, generate_campaign
from muster.chromium import find_or_install

_CSRF_TOKEN = "benchmark".ljust(32, "0")


def generated_table(size: str) -> list[Member]:
    """The GM and then the players, of the campaign that an earlier run made or else a new one."""
    campaign = Campaign.objects.filter(name=campaign_name(size)).first()
    if campaign is None:
        print(f"Generating the {size} campaign…", file=sys.stderr)
        campaign = generate_campaign(size).gm.campaign
    return table_of(campaign)


def table_of(campaign: Campaign) -> list[Member]:
    members = Member.objects.filter(campaign=campaign).select_related("campaign", "user")
    return list(members.order_by("pk"))


class Person:
    def __init__(self, member: Member) -> None:
        assert member.user
        session = SessionStore()
        session[auth.SESSION_KEY] = str(member.user.pk)
        session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[-1]
        session[auth.HASH_SESSION_KEY] = member.user.get_session_auth_hash()
        session.create()
        self.member = member
        self.cookies = {
            settings.SESSION_COOKIE_NAME: session.session_key,
            settings.CSRF_COOKIE_NAME: _CSRF_TOKEN,
        }
        self.headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": _CSRF_TOKEN,
            "Accept-Encoding": "gzip",
        }

    def ask(
        self,
        connection: http.client.HTTPConnection,
        path: str,
        form: Mapping[str, str] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        """Fetch a page or post a form, and follow a redirect, as a browser would."""
        sent = {**self.headers, **(headers or {})}
        if form is None:
            connection.request("GET", path, headers=sent)
        else:
            sent["Content-Type"] = "application/x-www-form-urlencoded"
            connection.request("POST", path, urlencode(form).encode(), sent)
        response = connection.getresponse()
        response.read()
        if form is not None and response.status == 302:
            self.ask(connection, response.headers["Location"])
        elif response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}.")

    def tab_in(self, browser: Browser, server: Server) -> Page:
        """With nothing in its cache."""
        context = browser.new_context(base_url=server.url)
        context.add_cookies(
            [
                {"name": name, "value": value, "url": server.url}
                for name, value in self.cookies.items()
            ]
        )
        return context.new_page()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_or_install())

"""Gathers all that one person's browser could receive."""

import hashlib
import html
import io
import json
import re
from collections import deque
from functools import cache

from django.http import QueryDict
from django.urls import resolve

from campaigns.live.subscription import Subscription
from campaigns.models import Member
from campaigns.views.base import log_cursor
from play.models.digests import Digest
from play.scenes.mail import compose_digest
from tests.api.calling import all_a_token_reads
from tests.cast import HTMX, browser_of
from tests.guards.url_rules import RULES, is_in_campaign
from tests.zips import files_in

MARK = "zqx"
LINK = re.compile(r'(href|src|hx-get)="(/c/[^"#]*)')
# These tokens differ on every load of a page.
RANDOM_FIELDS = re.compile(r'name="(csrfmiddlewaretoken|_key)" value="\w+"')


@cache
def kind_of_page(url):
    """A page for each stored thing, but one skill or rule stands for all the ruleset's others."""
    path, _, query = url.partition("?")
    match, parameters = resolve(path), QueryDict(query)
    return match.url_name, match.kwargs.get("uid"), parameters.get("before"), tuple(parameters)


def text_of(response):
    content, kind = response.content, response.get("Content-Type")
    if kind in ("image/webp", "image/jpeg"):
        return hashlib.sha256(content).hexdigest()
    if kind == "application/zip":
        files = files_in(io.BytesIO(content)).items()
        content = b"".join(name.encode() + inside for name, inside in files)
    return content.decode(errors="replace")


def visit_everything(table, client, about=None):
    """Yields the URL and the text of each page and fragment that can be reached or guessed.

    Of the pages that are about one thing, `about` keeps those with one of these uids.
    """
    plain = [name for name, rule in RULES.items() if rule.read and not rule.at]
    urls = [
        f"{table.url(name)}?q={MARK}" for name in ("search", "jump", "complete_link", "pick_entry")
    ]
    urls += [table.url(name) for name in plain if is_in_campaign(name)]
    waiting, visited = deque(("href", url) for url in urls), set()
    while waiting:
        how, url = waiting.popleft()
        kind = kind_of_page(url)
        is_wanted = about is None or kind[1] in (None, *about)
        if (how, kind) in visited or "/worlds/roll/" in url or not is_wanted:
            continue
        visited.add((how, kind))
        response = client.get(url, follow=True, headers=HTMX if how == "hx-get" else {})
        text = f"{response.status_code} {text_of(response)}"
        name = f"fragment {url}" if how == "hx-get" else url
        yield name, RANDOM_FIELDS.sub("", text) + response.headers.get("ETag", "")
        waiting += ((how, html.unescape(link)) for how, link in LINK.findall(text))


def crawl(table, member):
    return dict(visit_everything(table, browser_of(member)))


def subscribe(table, member, after=None, client=None):
    session_key = (client or browser_of(member)).session.session_key
    cursor = log_cursor(member) if after is None else after
    return Subscription(session_key, table.campaign.uid, cursor)


def all_received(table, member, client=None, about=None):
    """Pages, and the live updates of a socket that catches up on the last of the log."""
    client, log = client or browser_of(member), table.log_of(member)
    update = subscribe(table, member, log[-90:][0].uid, client).next_update()
    assert update["lines"]
    pushed = {"the socket": json.dumps(update), "the digest": digest_for(member)}
    return dict(visit_everything(table, client, about)) | pushed | dict(all_a_token_reads(member))


def digest_for(member):
    absent = Member.objects.select_related("campaign").get(pk=member.pk)
    absent.last_seen_at = None
    mail = compose_digest(Digest(member=absent, token="token"))
    return mail.subject + mail.body


def assert_absent(words, received):
    found = [(word, url) for word in words for url in received if word in received[url]]
    assert found == [], found

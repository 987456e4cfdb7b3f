"""Tries bad values in each field of one URL, starting from the guards' sample of it.

Besides the sample's fields, it tries every one that the view is seen to look for.
"""

from contextlib import ExitStack, contextmanager
from copy import deepcopy
from dataclasses import dataclass, field, replace
from unittest.mock import patch

from django.core.handlers.base import BaseHandler
from django.db import connection
from django.http import QueryDict
from django.template.loader import render_to_string
from django.test import Client
from django.urls import NoReverseMatch, reverse

from campaigns.models import Event
from tests.bad_input.markup import everything_marked_up, loose_markup
from tests.bad_input.sweep import UID, Sweep
from tests.bad_input.values import BAD_VALUES, bad_files
from tests.cast import HTMX, browser_of
from tests.guards.props import Props
from tests.guards.storage import undone
from tests.guards.url_rules import RULES, is_in_campaign

NOT_THE_VIEWS_OWN = {"_key", "csrfmiddlewaretoken", "_draft"}


@dataclass(frozen=True)
class Request:
    method: str
    at: tuple
    values: dict
    role: str = "gm"
    is_htmx: bool = False
    query: dict = field(default_factory=dict)


class PageSweep(Sweep):
    def __init__(self, table, name, *, seed=0):
        super().__init__(table, name, seed)
        self.rule = RULES[name]
        self._at = tuple(map(self._props.fill, self.rule.at))
        self._props.fill_all(self.rule.data | self.rule.query)
        if self.rule.before:
            self.rule.before(table)
        self._members = {"gm": table.gm, "owner": table.ana}
        self._cookies = {role: browser_of(each).cookies for role, each in self._members.items()}

    def try_everything(self, other_table):
        super().try_everything(other_table)
        self.try_stored_markup()

    def try_bad_values(self, most=None):
        tries = [
            (f"{place}: {label}", changed)
            for sample in self._samples()
            for place, change in self._places(sample)
            for label, value in self._values_for(sample.values.get(place)).items()
            if (changed := change(value))
        ]
        for label, request in self._some_of(tries, most):
            self._send(label, self._by_anyone(request))

    def try_ids_from(self, other_table):
        """Another campaign's id must be answered just as one that does not exist."""
        theirs = Props(other_table)
        for sample in self._samples():
            for name, value in sample.values.items():
                if isinstance(ours := self._props.fill(value), str) and ours != value:
                    if not UID.fullmatch(ours):
                        continue
                    foreign, missing = (
                        self._send(name, replace(sample, values=sample.values | {name: uid}))
                        for uid in (theirs.fill(value), "nosuchthing2")
                    )
                    if foreign != missing:
                        self._note(f"a foreign id got {foreign}, a missing one {missing}", name)

    def try_stored_markup(self):
        with everything_marked_up():
            for sample in self._samples():
                for is_htmx in (False, True):
                    self._send("stored markup", replace(sample, is_htmx=is_htmx))

    def _samples(self):
        if self.rule.read:
            yield Request("GET", self._at, self.rule.query)
        if self.rule.write:
            yield Request("POST", self._at, self.rule.data)

    def _values_for(self, good):
        return BAD_VALUES | (bad_files() if hasattr(self._props.fill(good), "read") else {})

    def _places(self, sample):
        """Each place that a value can go, with a function that puts one there."""
        with _fields_sought() as sought:
            self._send("the sample", sample, looks_after=False)
        own = sought[sample.method] | sample.values.keys()
        for name in sorted(own - NOT_THE_VIEWS_OWN):
            yield name, lambda v, name=name: replace(sample, values=sample.values | {name: v})
        for name in sorted(sought["GET"] if sample.method == "POST" else ()):
            yield f"?{name}", lambda v, name=name: v and replace(sample, query={name: v})
        for place, part in enumerate(self.rule.at):
            if not str(part).startswith("$"):
                before, after = sample.at[:place], sample.at[place + 1 :]
                yield f"/{part}", lambda v, b=before, a=after: v and replace(sample, at=(*b, v, *a))

    def _by_anyone(self, request):
        allowed = self.rule.read if request.method == "GET" else self.rule.write
        role = self._random.choice(["gm", "owner"]) if "owner" in allowed else "gm"
        return replace(request, role=role, is_htmx=self._random.random() < 0.5)

    def _send(self, label, request, *, looks_after=True):
        """Returns the status. Whatever was written is looked at, and then undone."""
        campaign = [self.table.gm.campaign.uid] if is_in_campaign(self.name) else []
        try:
            url = reverse(self.name, args=[*campaign, *request.at], query=request.query)
        except NoReverseMatch:
            return None
        values = {k: v for k, v in self._props.fill_all(request.values).items() if v is not None}
        client, label = Client(), f"{request.method} {label} ({request.role})"
        client.cookies = deepcopy(self._cookies[request.role])
        send = client.get if request.method == "GET" else client.post
        with undone(), self._noting_crashes(label), self._patched():
            logged = self.table.campaign.last_event_number
            answer = send(url, values, headers=HTMX if request.is_htmx else {})
            connection.check_constraints()
            self._judge(label, answer)
            if request.method == "POST" and answer.status_code < 400 and looks_after:
                self._look_at_what_was_written(f"after {label}", client, answer, url, logged)
            return answer.status_code
        return None

    @contextmanager
    def _patched(self):
        with ExitStack() as stack:
            for target, value in self.rule.patches.items():
                stack.enter_context(patch(target, value))
            yield

    def _look_at_what_was_written(self, label, client, answer, url, logged):
        gm = self.table.gm
        pages = {answer.get("Location") or answer.get("HX-Redirect") or (self.rule.read and url)}
        self.table.refresh()
        for event in Event.objects.visible_to(gm).filter(number__gt=logged).as_lines()[:3]:
            context = {"event": event, "viewer": gm, "campaign": gm.campaign}
            self._note(loose_markup(render_to_string("events/line.html", context)), label)
            if event.subject and not (answer.has_header("Location") or event.topic == "roll"):
                pages.add(event.subject.url_in(gm.campaign))
        for page in filter(None, pages):
            self._judge(label, client.get(page))


@contextmanager
def _fields_sought():
    """The names that are looked up in the request's query and form, by method."""
    lookups = []

    def spy(method):
        def look_up(self, key, *rest, **more):
            lookups.append((self, key))
            return method(self, key, *rest, **more)

        return look_up

    spies = {
        name: spy(getattr(QueryDict, name)) for name in ("__getitem__", "__contains__", "getlist")
    }
    requests, sought = [], {"GET": set(), "POST": set()}
    handle = BaseHandler.get_response

    def get_response(self, request):
        requests.append(request)
        return handle(self, request)

    with (
        patch.multiple(QueryDict, **spies),
        patch.object(BaseHandler, "get_response", get_response),
    ):
        yield sought
    for request in requests:
        for method, names in sought.items():
            names.update(key for source, key in lookups if source is getattr(request, method))

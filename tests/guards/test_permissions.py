"""Walks every URL as every kind of person, reading and writing."""

from copy import deepcopy
from functools import partial
from random import Random

import pytest
from django.test import Client

from campaigns.models import Campaign
from campaigns.models.base import new_uid
from tests.cast import HTMX, Table, browser_of
from tests.guards.props import Props
from tests.guards.storage import changed_by, undone
from tests.guards.url_rules import MEMBERS, RULES, USERS, is_in_campaign, url_names

NONSENSE = ["", "\x00", "-1", "9" * 5000, "'\"<&\\ 𝔘 %s {0}"]


@pytest.fixture(scope="module")
def seated(django_db_setup, django_db_blocker):
    """One table for all these hundreds of tests. Each rolls back what it does to it."""
    with django_db_blocker.unblock(), undone():
        table = Table()
        assert table.pilot
        yield table


@pytest.fixture
def table(seated, db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    table = deepcopy(seated)
    # Rules are cached by the campaign's uid, and a revision that was rolled back must not linger.
    Campaign.objects.filter(pk=table.gm.campaign_id).update(uid=new_uid())
    table.refresh()
    return table


def people(table):
    return {
        "gm": table.gm,
        "owner": table.ana,
        "other player": table.ben,
        "spectator": table.spectator,
        "outsider": table.outsider,
        "anonymous": None,
    }


def verdict(response):
    if response.status_code == 302 and response.url.startswith("/sign-in/?next="):
        return "sign in"
    return "allowed" if response.status_code < 400 else response.status_code


def expected(name, role, allowed, every_method):
    """The verdicts that would be right. A stranger cannot even learn that a campaign exists."""
    if allowed and role in allowed:
        return {"allowed"}
    if role == "anonymous" and every_method and every_method <= USERS:
        return {"sign in"}
    if is_in_campaign(name) and role not in MEMBERS and (allowed is not None or name != "view_as"):
        return {404}
    return {405} if allowed is None else {403, 404}


def test_every_url_has_a_rule():
    assert sorted(url_names()) == sorted(RULES)


def test_a_write_is_noticed(table):
    response, changed = changed_by(lambda: table.post(table.ana, "post", text="Hello"))
    assert response.status_code == 204
    assert {"campaigns_campaign", "campaigns_event"} <= set(changed)


@pytest.mark.parametrize("name", RULES)
def test_a_url_is_guarded(table, name, monkeypatch):
    """One test for all the checks, because making the props is much of their cost."""
    for target, value in RULES[name].patches.items():
        monkeypatch.setattr(target, value)
    trial = Trial(table, name)
    trial.only_those_allowed_get_in()
    trial.nonsense_causes_no_crash()
    if trial.rule.write:
        trial.a_write_needs_its_csrf_token()
    if is_in_campaign(name) and "$" in "".join(trial.rule.at):
        trial.another_gm_cannot_reach_it_through_their_own_campaign()
    if is_in_campaign(name) and trial.rule.write and name != "view_as":
        trial.a_write_is_logged_acts_once_and_needs_the_gms_own_eyes()


class Trial:
    def __init__(self, table, name):
        self.table, self.name, self.rule = table, name, RULES[name]
        self._props = Props(table)
        self.url = self._props.url(name)
        self.data()
        if self.rule.before:
            self.rule.before(table)

    def data(self):
        return self._props.fill_all(self.rule.data)

    def only_those_allowed_get_in(self):
        name, rule = self.name, self.rule
        every_method = (rule.read or set()) | (rule.write or set())
        for role, member in people(self.table).items():
            client = browser_of(member)
            answer, changed = changed_by(partial(client.get, self.url, rule.query))
            assert verdict(answer) in expected(name, role, rule.read, every_method), f"{role} reads"
            assert changed == [], f"{role} changed something by reading"

            answer, changed = changed_by(partial(client.post, self.url, self.data()))
            wrote = verdict(answer)
            assert wrote in expected(name, role, rule.write, every_method), f"{role} writes"
            assert wrote == "allowed" or changed == [], f"{role} was refused, yet wrote"

    def nonsense_causes_no_crash(self):
        """A taste of it. `drills/bad_input.py` tries every kind."""
        cookies = browser_of(self.table.gm).cookies
        for nonsense in Random(self.name).sample(NONSENSE, 2):
            for method, values in ((Client.get, self.rule.query), (Client.post, self.rule.data)):
                for field in values:
                    client, sensible = Client(), self._props.fill_all(values)
                    client.cookies = deepcopy(cookies)
                    with undone():
                        answer = method(client, self.url, sensible | {field: nonsense})
                    assert answer.status_code < 500, (field, nonsense[:20])

    def a_write_needs_its_csrf_token(self):
        client = Client(enforce_csrf_checks=True)
        client.cookies = browser_of(self.table.gm).cookies
        assert client.post(self.url, self.data()).status_code == 403

    def another_gm_cannot_reach_it_through_their_own_campaign(self):
        url = self.url.replace(self.table.campaign.uid, self.table.outsider.campaign.uid)
        client = browser_of(self.table.outsider)
        if self.rule.read:
            assert client.get(url, self.rule.query).status_code == 404
        if self.rule.write:
            assert client.post(url, self.data()).status_code == 404

    def a_write_is_logged_acts_once_and_needs_the_gms_own_eyes(self):
        table = self.table
        client, logged = browser_of(table.gm), table.campaign.last_event_number

        def write():
            return client.post(self.url, {"_key": "same", **self.data()}, headers=HTMX)

        with undone():
            client.post(table.url("view_as"), {"member": table.ana.uid})
            assert write().status_code == 403

        first = write()
        assert first.status_code < 400
        assert (table.campaign.last_event_number > logged) == self.rule.is_logged
        again, changed = changed_by(write)
        assert changed == []
        if self.name != "leave":
            assert (again.status_code, again.content) == (first.status_code, first.content)

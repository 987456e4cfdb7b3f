"""Walks every URL as every kind of person, reading and writing."""

from contextlib import contextmanager
from copy import deepcopy

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from campaigns.models import Campaign
from campaigns.models.base import new_uid
from tests.cast import HTMX, Table, browser_of
from tests.guards.props import Props
from tests.guards.url_rules import MEMBERS, RULES, USERS, is_in_campaign, url_names

WRITES = [name for name, rule in RULES.items() if rule.write]
CAMPAIGN_WRITES = [name for name in WRITES if is_in_campaign(name) and name != "view_as"]
OF_A_THING = [name for name in RULES if "$" in "".join(RULES[name].at) and is_in_campaign(name)]
BOOKKEEPING = {"last_seen_at", "last_visit_ended_at", "last_login"}
NOT_OUR_STATE = {"auth", "axes", "contenttypes", "sessions"}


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


def digest_of(meta):
    columns = ", ".join(f'"{f.column}"' for f in meta.fields if f.name not in BOOKKEEPING)
    rows = f"string_agg(ROW({columns})::text, '' ORDER BY {meta.pk.column})"
    return f"(SELECT md5({rows}) FROM {meta.db_table})"


def everything_stored():
    tables = (model._meta for model in apps.get_models(include_auto_created=True))
    digests = [digest_of(meta) for meta in tables if meta.app_label not in NOT_OUR_STATE]
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(digests)}")
        return cursor.fetchone()


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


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


def prepared(table, name):
    rule, props = RULES[name], Props(table)
    url = props.url(name)
    props.fill_all(rule.data)
    if rule.before:
        rule.before(table)
    return rule, props, url


def test_every_url_has_a_rule():
    assert sorted(url_names()) == sorted(RULES)


@pytest.mark.parametrize("name", RULES)
def test_who_may_read_and_write(table, name):
    rule, props, url = prepared(table, name)
    every_method = (rule.read or set()) | (rule.write or set())
    stored = everything_stored()
    for role, member in people(table).items():
        with undone():
            client = browser_of(member)
            read = verdict(client.get(url, rule.query))
            assert read in expected(name, role, rule.read, every_method), f"{role} reading"
            assert everything_stored() == stored, f"{role} changed something by reading"

            wrote = verdict(client.post(url, props.fill_all(rule.data)))
            assert wrote in expected(name, role, rule.write, every_method), f"{role} writing"
            if wrote != "allowed":
                assert everything_stored() == stored, f"{role} was refused, yet wrote"


@pytest.mark.parametrize("name", CAMPAIGN_WRITES)
def test_a_write_is_logged_acts_once_and_needs_the_gms_own_eyes(table, name):
    rule, props, url = prepared(table, name)
    client, logged = browser_of(table.gm), table.campaign.last_event_number

    def write():
        return client.post(url, {"_key": "same", **props.fill_all(rule.data)}, headers=HTMX)

    client.post(table.url("view_as"), {"member": table.ana.uid})
    assert write().status_code == 403
    client.post(table.url("view_as"))

    first = write()
    assert first.status_code < 400
    assert (table.campaign.last_event_number > logged) == rule.is_logged
    stored = everything_stored()
    again = write()
    assert everything_stored() == stored
    if name != "leave":
        assert (again.status_code, again.content) == (first.status_code, first.content)


@pytest.mark.parametrize("name", WRITES)
def test_a_write_needs_its_csrf_token(table, name):
    rule, props, url = prepared(table, name)
    client = Client(enforce_csrf_checks=True)
    client.cookies = browser_of(table.gm).cookies
    assert client.post(url, props.fill_all(rule.data)).status_code == 403


@pytest.mark.parametrize("name", OF_A_THING)
def test_another_campaigns_gm_cannot_reach_our_things_through_their_own(table, name):
    rule, props, url = prepared(table, name)
    url = url.replace(table.campaign.uid, table.outsider.campaign.uid)
    client = browser_of(table.outsider)
    if rule.read:
        assert client.get(url, rule.query).status_code == 404
    if rule.write:
        assert client.post(url, props.fill_all(rule.data)).status_code == 404


@pytest.mark.parametrize("name", [name for name, rule in RULES.items() if rule.data or rule.query])
def test_nonsense_in_any_field_is_answered_without_a_crash(table, name):
    rule, props, url = prepared(table, name)
    client = browser_of(table.gm)
    for nonsense in ["", "\x00", "-1", "9" * 5000, "'\"<&\\ 𝔘 %s {0}"]:
        for field in rule.query:
            assert client.get(url, rule.query | {field: nonsense}).status_code < 500
        for field in rule.data:
            with undone():
                data = props.fill_all(rule.data) | {field: nonsense}
                assert browser_of(table.gm).post(url, data).status_code < 500

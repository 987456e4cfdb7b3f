import re

import pytest
from django.db import DatabaseError
from django.template.loader import get_template

from campaigns.actions.members import remove_member
from campaigns.live.subscription import Subscription, Unwelcome
from campaigns.models import Event, RulesetRevision
from campaigns.views.base import log_cursor
from play.actions.posts import post
from rules.rulesets import shipped_ruleset
from tests.cast import browser_of
from tests.server import CHECKOUT


def subscribe(table, member):
    client = browser_of(member)
    return client, Subscription(client.session.session_key, table.campaign.uid, log_cursor(member))


def test_events_are_numbered_without_gaps_and_never_change(table):
    assert table.pilot
    numbers = [event.number for event in table.log_of(table.gm)]
    assert numbers == list(range(1, table.campaign.last_event_number + 1))
    with pytest.raises(DatabaseError, match="Events never change"):
        Event.objects.update(payload={})


def test_every_kind_of_event_in_the_source_has_a_line():
    topics = "|".join(path.stem for path in (CHECKOUT / "templates/events").glob("*.html"))
    actions = [*CHECKOUT.glob("*/actions.py"), *CHECKOUT.glob("*/actions/**/*.py")]
    source = "".join(path.read_text() for path in actions)
    kinds = set(re.findall(rf'"((?:{topics})\.\w+)"', source))
    assert len(kinds) > 35
    for kind in kinds:
        get_template(Event(kind=kind).template_name)


def test_the_whole_log_can_be_paged_through_once(table):
    for number in range(70):
        post(actor=table.gm, text=f"Line {number}.")
    client, url, seen = browser_of(table.ana), table.url("log"), []
    while url:
        page = client.get(url).text
        seen += map(int, re.findall(r"Line (\d+)\.", page))
        url = next(iter(re.findall(r'href="([^"]*before=[^"]*)"', page)), None)
    assert seen == list(range(69, -1, -1))


def test_a_subscription_gives_each_line_once_in_order(table):
    _, subscription = subscribe(table, table.ana)
    events = [post(actor=table.gm, text=text) for text in ("One", "Two")]
    update = subscription.next_update()
    assert [re.search(r"One|Two", line)[0] for line in update["lines"]] == ["One", "Two"]
    assert (update["cursor"], update["topics"]) == (events[-1].uid, ["post"])
    assert subscription.next_update() == {}


def test_a_page_far_behind_is_redrawn_instead(table):
    _, subscription = subscribe(table, table.ana)
    for _ in range(101):
        post(actor=table.gm, text="Chatter")
    assert subscription.next_update() == {"topics": ["access"]}


def test_a_subscription_ends_with_the_session_or_the_membership(table):
    (client, signed_out), (_, removed) = subscribe(table, table.ana), subscribe(table, table.ben)
    client.post("/sign-out/")
    remove_member(actor=table.gm, uid=table.ben.uid)
    for subscription in (signed_out, removed):
        with pytest.raises(Unwelcome):
            subscription.next_update()


def test_a_campaign_plays_by_its_own_copy_of_the_rules(table):
    revision = RulesetRevision.objects.get(campaign=table.campaign)
    assert revision.document == shipped_ruleset("starfarer").to_document()
    assert table.campaign.ruleset is not shipped_ruleset("starfarer")
    assert list(table.campaign.ruleset.attributes)[:2] == ["strength", "coordination"]

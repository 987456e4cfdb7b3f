import pytest

from campaigns.models import Campaign
from play.actions import posts
from tests.cast import browser_of


def said(table):
    return [event.payload["text"] for event in table.log_of(table.gm) if event.topic == "post"]


def test_only_the_same_form_with_the_same_values_counts_as_a_repeat(table):
    for key, text in [("a", "One"), ("a", "One"), ("a", "Two"), ("b", "One")]:
        table.post(table.ana, "post", _key=key, text=text)
    table.post(table.ben, "post", _key="a", text="One")
    assert said(table) == ["One", "Two", "One", "One"]


def test_a_double_click_makes_one_campaign(table):
    client, form = browser_of(table.ana), {"_key": "a", "name": "Twin", "ruleset": "starfarer"}
    assert client.post("/new/", form)["Location"] == client.post("/new/", form)["Location"]
    assert Campaign.objects.filter(name="Twin").count() == 1


def test_a_write_that_crashed_leaves_nothing_and_can_be_retried(table, monkeypatch):
    real_post = posts.post

    def post_then_crash(**arguments):
        real_post(**arguments)
        raise RuntimeError

    with monkeypatch.context() as patch:
        patch.setattr(posts, "post", post_then_crash)
        with pytest.raises(RuntimeError):
            table.post(table.ana, "post", _key="a", text="Once")
    table.post(table.ana, "post", _key="a", text="Once")
    assert said(table) == ["Once"]


def test_writes_past_the_rate_limit_are_refused_by_name(table, settings, monkeypatch):
    settings.MAX_WRITES_PER_SECOND = 3
    instant = table.campaign.created_at
    monkeypatch.setattr("django.utils.timezone.now", lambda: instant)
    answers = [table.post(table.ana, "post", text="Hi") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [204, 204, 204, 429]
    assert "more than 3 changes in a second" in answers[-1].text
    assert table.post(table.ben, "post", text="Hi").status_code == 204

"""Mail goes to Django's outbox, and nowhere else."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from smtplib import SMTPException

import pytest
from django.core.mail import EmailMessage
from django.db import connection
from django.utils import timezone
from procrastinate.contrib.django import app
from procrastinate.contrib.django.models import ProcrastinateJob

from campaigns.actions.members import remove_member
from muster.errors import SetupError
from muster.mail import mail_settings
from play.actions.orders import give_orders, open_turn
from play.actions.posts import NARRATOR, post
from play.actions.scenes import add_to_cast, drop_from_cast, mark_read
from play.models.digests import Digest
from play.models.scenes import SceneTurn
from play.scenes.mail import send_due_digests
from tests.cast import browser_of
from tests.play.parties import Split

FORM = {"address": "ana@example.org", "hours_apart": 24, "zone": "Asia/Tokyo"}


@pytest.fixture
def split(table):
    split = Split(table)
    Digest.objects.create(
        member=table.ana,
        address="ana@example.org",
        is_confirmed=True,
        time_zone="Asia/Tokyo",
        event_number=table.campaign.last_event_number,
    )
    return split


def link_in(message, ending):
    return re.search(rf"/mail/\w+/{ending}/", message.body)[0]


def a_day_passes():
    Digest.objects.update(sent_at=timezone.now() - timedelta(days=1))


def test_news_comes_only_between_confirming_and_stopping(table, mailoutbox):
    split, stranger = Split(table), browser_of(None)
    assert (
        "is not an email address" in table.post(table.ana, "digest", **FORM | {"address": "a"}).text
    )
    table.post(table.ana, "digest", **FORM)
    job = ProcrastinateJob.objects.latest("pk")
    app.tasks[job.task_name](**job.args)
    assert "two minutes" in table.post(table.ana, "digest", **FORM).text
    post(actor=table.gm, text="Fog.", scene_uid=split.docks)
    stranger.get(link_in(mailoutbox[0], "confirm"))
    send_due_digests()
    assert len(mailoutbox) == 1
    assert "Far Reach" not in mailoutbox[0].body

    stranger.post(link_in(mailoutbox[0], "confirm"))
    send_due_digests()
    news = mailoutbox[1]
    assert (news.to, "Fog." in news.body) == (["ana@example.org"], True)
    assert news.extra_headers["List-Unsubscribe"] == f"<http://testserver{link_in(news, 'stop')}>"

    stranger.post(link_in(news, "stop"))
    assert "the emails were stopped" in stranger.get(link_in(news, "stop")).text
    post(actor=table.gm, text="More fog.", scene_uid=split.docks)
    a_day_passes()
    send_due_digests()
    assert len(mailoutbox) == 2
    assert Digest.objects.get().address == ""


def test_a_digest_holds_only_what_is_unread_and_may_be_seen_when_it_is_sent(
    table, split, mailoutbox
):
    docks = {"actor": table.gm, "scene_uid": split.docks}
    read = post(text="zqx read already", **docks)
    mark_read(actor=table.ana, uid=split.docks, event_uid=read.uid)
    add_to_cast(actor=table.gm, uid=split.vault, character_uid=split.ada)
    post(actor=table.ben, text="zqx seen once", scene_uid=split.vault)
    drop_from_cast(actor=table.gm, uid=split.vault, character_uid=split.ada)
    add_to_cast(actor=table.gm, uid=split.docks, character_uid=split.bo)
    post(text="zqx whispered", to=table.ben.uid, **docks)
    turn = open_turn(actor=table.gm, uid=split.docks, deadline=datetime(2999, 1, 1, 9, tzinfo=UTC))
    give_orders(actor=table.ben, uid=turn.uid, value="zqx sealed")
    post(text="Fish & <chips> cost [[2d1]].\n\nPay up.", voice=NARRATOR, **docks)

    send_due_digests()

    [news] = mailoutbox
    assert news.subject == "Far Reach: your orders are awaited"
    assert "awaited in The docks, by Tue 1 Jan, 18:00 JST" in news.body
    assert "Fish & <chips> cost 2.\nPay up." in news.body
    assert not re.search("zqx|vault", news.body)


def test_digests_keep_their_pace_remind_once_and_end_with_membership(table, split, mailoutbox):
    def sent():
        mailoutbox.clear()
        send_due_digests()
        return [message.body for message in mailoutbox]

    assert sent() == []
    open_turn(actor=table.gm, uid=split.docks, deadline=timezone.now() + timedelta(days=5))
    assert len(sent()) == 1
    post(actor=table.gm, text="Second", scene_uid=split.docks)
    assert sent() == []
    a_day_passes()
    [body] = sent()
    assert ("Second" in body, "Orders by" in body) == (True, False)
    a_day_passes()
    assert sent() == []

    SceneTurn.objects.update(deadline=timezone.now() + timedelta(hours=20))
    assert "are awaited" in sent()[0]
    Digest.objects.update(hours_apart=1, sent_at=timezone.now() - timedelta(hours=2))
    assert sent() == []

    post(actor=table.gm, text="Third", scene_uid=split.docks)
    remove_member(actor=table.gm, uid=table.ana.uid)
    assert sent() == []


def test_news_that_could_not_be_sent_is_sent_later(table, split, mailoutbox, monkeypatch):
    def refuse(message):
        raise SMTPException("Mailbox full")

    post(actor=table.gm, text="Fog.", scene_uid=split.docks)
    with monkeypatch.context() as patch:
        patch.setattr(EmailMessage, "send", refuse)
        send_due_digests()
    assert "did not take the last message" in table.page(table.ana, "digest")
    send_due_digests()
    assert "Fog." in mailoutbox[0].body


def test_a_gm_viewing_as_a_player_does_not_see_their_address(table, split):
    client = browser_of(table.gm)
    client.post(table.url("view_as"), {"member": table.ana.uid})
    assert "ana@example.org" in table.page(table.ana, "digest")
    assert "ana@example.org" not in client.get(table.url("digest")).text


@pytest.mark.django_db(transaction=True)
def test_several_workers_send_one_digest(table, split, mailoutbox):
    post(actor=table.gm, text="Fog.", scene_uid=split.docks)
    start = threading.Barrier(3)

    def work(_):
        start.wait()
        send_due_digests()
        connection.close()

    with ThreadPoolExecutor(3) as workers:
        list(workers.map(work, range(3)))
    assert len(mailoutbox) == 1


def test_the_mail_server_is_read_from_one_url():
    found = mail_settings("smtps://me%40example.org:p%2Fw@mail.example.org", "M <m@example.org>")
    assert (found["EMAIL_HOST_USER"], found["EMAIL_HOST_PASSWORD"]) == ("me@example.org", "p/w")
    assert (found["EMAIL_PORT"], found["EMAIL_USE_SSL"], found["EMAIL_USE_TLS"]) == (
        465,
        True,
        False,
    )
    assert "dummy" in mail_settings("", "")["EMAIL_BACKEND"]
    for url in ("mail.example.org", "http://example.org:25", "smtp://me:hunter/2@example.org"):
        with pytest.raises(SetupError, match="MUSTER_MAIL_URL is not like") as refusal:
            mail_settings(url, "m@example.org")
        assert "hunter" not in str(refusal.value)
    with pytest.raises(SetupError, match="MUSTER_MAIL_FROM"):
        mail_settings("smtp://mail.example.org", "")

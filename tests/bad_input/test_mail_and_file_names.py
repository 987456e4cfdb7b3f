"""Markup in a name stays text where the sweep of pages does not look."""

from email import message_from_bytes, policy
from email.message import Message

import pytest

from campaigns.actions.campaigns import rename_campaign
from play.actions.posts import post
from play.models.digests import Digest
from play.scenes.mail import send_due_digests
from tests.bad_input.values import MARKUP
from tests.cast import browser_of

NAME = f"../{MARKUP}\r\nBcc: eve@example.org \u202e🎲"


@pytest.fixture
def renamed(table):
    rename_campaign(actor=table.gm, value=NAME, previous="Far Reach")
    return table.campaign.name


def test_a_digest_is_plain_text_and_a_name_adds_no_header(table, renamed, mailoutbox):
    Digest.objects.create(member=table.ana, address="ana@example.org", is_confirmed=True)
    post(actor=table.gm, text=f"`{MARKUP}` & co")
    send_due_digests()

    mail = message_from_bytes(mailoutbox[0].message().as_bytes(), policy=policy.default)
    assert (mail.get_content_type(), mail["Bcc"]) == ("text/plain", None)
    assert mail["Subject"].strip() == f"{renamed}: what you have missed"
    assert f"{MARKUP} & co" in mail.get_content()
    assert "&lt;" not in mail.get_content()


@pytest.mark.parametrize("download", ["download_export", "export_vault"])
def test_a_download_is_named_with_no_path_or_markup(table, renamed, download):
    headers = Message()
    answer = browser_of(table.gm).get(table.url(download))
    headers["Content-Disposition"] = answer["Content-Disposition"]
    assert headers.get_filename().startswith("'zq=1 zq Bcc eve@example.org 🎲")

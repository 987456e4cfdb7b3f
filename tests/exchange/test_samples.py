import io
import json

import pytest
from django.core.management import call_command

from accounts.actions import create_account, issue_first_account_link
from accounts.models import User
from campaigns.models import Campaign, Entry, Event, Member
from exchange.samples import add_samples
from exchange.settings import SETTINGS
from play.models.screen import PinnedEntry
from tests.cast import account, browser_of

pytestmark = pytest.mark.django_db


def test_the_samples_are_added_once_and_their_links_lead_into_them(client, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    namesake = account("sample-gm")
    add_samples()
    links = add_samples()

    assert [link.role for link in links] == ["GM", "Player", "Player", "Player"] * 3
    assert [link.campaign for link in links[::4]] == [
        "The Odd Squad",
        "Outremer, 1560",
        "The Late Post",
    ]
    for link in links[:8:4] + links[1:8:4]:
        home = client.post(link.path).url
        assert home == Campaign.objects.get(name=link.campaign).get_absolute_url()
        page = client.get(home + ("screen/" if link.role == "GM" else "table/")).text
        assert "Down in the dark" in page or "The khan at Safed" in page
    pinned = set(PinnedEntry.objects.values_list("entry__title", flat=True))
    assert pinned >= {"Mission briefing", *(setting.guide for setting in SETTINGS.values())}
    assert [user for user in User.objects.all() if user.has_usable_password()] == [namesake]
    assert not namesake.sign_in_links.exists()
    assert not Member.objects.filter(user=namesake).exists()


def test_sample_accounts_do_not_count_as_the_first():
    create_account(name="sample-gm", password=None, is_sample=True)
    assert issue_first_account_link()


def test_demo_makes_a_campaign_of_the_set_size_and_names_its_pages(monkeypatch):
    sizes = {"_CHARACTERS": 10, "_WORLDS": 5, "_NOTES": 30, "_LOG_LINES": 2000}
    for name, size in sizes.items():
        monkeypatch.setattr(f"exchange.generated.{name}", size)
    output = io.StringIO()
    call_command("demo", "--json", stdout=output)
    demo = json.loads(output.getvalue())

    assert Campaign.objects.get(uid=demo["campaign"]).get_absolute_url() == demo["url"]
    assert len(demo["players"]) == 6
    counts = [Entry.objects.filter(kind=kind).count() for kind in ("character", "world", "note")]
    assert (counts, Event.objects.count()) == ([10, 5, 30], 2000)
    gm, first = (Member.objects.get(user__username=n) for n in (demo["gm"], demo["players"][0]))
    for page, path in demo["pages"].items():
        assert browser_of(gm).get(path, {"q": "beacon"}).status_code == 200, page
    assert "data-in-place" in browser_of(first).get(demo["pages"]["sheet"]).text

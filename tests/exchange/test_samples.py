import io
import json

import pytest
from django.core.management import call_command

from accounts.actions import issue_first_account_link
from accounts.models import User
from campaigns.models import Campaign, Entry, Event, Member
from exchange.samples import add_samples
from tests.cast import account, browser_of

pytestmark = pytest.mark.django_db


def test_the_sample_is_added_once_and_its_links_lead_into_it(client):
    add_samples()
    links = add_samples()
    assert [link.role for link in links] == ["GM", "Player", "Player", "Player"]
    assert client.post(links[1].path).url == Campaign.objects.get().get_absolute_url()
    assert not any(user.has_usable_password() for user in User.objects.all())
    assert issue_first_account_link()


def test_the_sample_never_signs_in_to_a_real_account_of_the_same_name():
    real = account("sample-gm")
    add_samples()
    assert not real.sign_in_links.exists()
    assert not Member.objects.filter(user=real).exists()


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

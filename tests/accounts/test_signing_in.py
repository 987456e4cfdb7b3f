import gzip
import io
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from accounts.actions import create_account, issue_first_account_link, issue_sign_in_link
from accounts.models import SignInLink, User
from tests.cast import HTMX, PASSWORD, account, browser_of

pytestmark = pytest.mark.django_db


def sign_in(client, name, password=PASSWORD, query=""):
    return client.post(f"/sign-in/{query}", {"name": name, "password": password})


def is_signed_in(client):
    return client.get("/").status_code == 200


@pytest.mark.parametrize("typed", ["zoë  strauß", "ZOË STRAUSS", " Zoe\u0308 Strauß "])
def test_names_are_blind_to_case_spacing_and_unicode_form(client, typed):
    account("Zoë Strauß")
    sign_in(client, typed)
    assert is_signed_in(client)
    with pytest.raises(ValidationError, match="has that name already"):
        account(typed)


@pytest.mark.parametrize(("password", "cause"), [("short", "too short"), ("password", "common")])
def test_a_weak_password_is_refused_by_cause(password, cause):
    with pytest.raises(ValidationError, match=cause):
        create_account(name="Ana", password=password)


def test_ten_failures_lock_that_name_for_a_quarter_of_an_hour(client):
    account("Ana")
    account("Ben")
    statuses = [sign_in(client, name, "wrong").status_code for name in ["ana", "ANA"] * 5]
    assert statuses == [422] * 9 + [429]
    assert "After 10 wrong passwords" in sign_in(client, "Ana").text
    assert not is_signed_in(client)
    assert sign_in(Client(), "Ben").status_code == 302

    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))
    sign_in(client, "Ana")
    assert is_signed_in(client)


@pytest.mark.parametrize(
    ("target", "destination"),
    [("/account/", "/account/"), ("//example.com/", "/"), ("https://example.com", "/"), ("x", "/")],
)
def test_signing_in_leads_only_to_our_own_pages(client, target, destination):
    account("Ana")
    assert sign_in(client, "Ana", query=f"?next={target}").url == destination


def test_the_first_account_link_works_once_and_only_until_there_is_a_real_account(client):
    create_account(name="sample", password=None, is_sample=True)
    earlier, link = issue_first_account_link(), issue_first_account_link()
    assert client.post(link, {"name": "Gwen", "password": "short"}).status_code == 422
    assert client.post(link, {"name": "Gwen", "password": PASSWORD}).url == "/new/"
    assert is_signed_in(client)
    for spent in (link, earlier):
        assert Client().post(spent, {"name": "Eve", "password": PASSWORD}).status_code == 404
    assert issue_first_account_link() is None


def test_only_the_button_spends_a_sign_in_link(client):
    link = issue_sign_in_link(user=account("Ana"))
    assert "Sign in as Ana" in client.get(link).text
    assert not is_signed_in(client)
    client.post(link)
    assert is_signed_in(client)
    assert "has been used" in Client().post(link).text


def test_a_sign_in_link_expires_and_is_not_stored(client):
    link = issue_sign_in_link(user=account("Ana"))
    assert link.split("/")[-2] not in str(list(SignInLink.objects.values()))
    SignInLink.objects.update(created_at=timezone.now() - timedelta(days=8))
    assert client.post(link).status_code == 404


def test_the_signin_command_is_the_way_back_from_a_lost_password(client):
    account("Ana")
    output = io.StringIO()
    call_command("signin", "ana", stdout=output)
    path = "/sign-in/" + output.getvalue().splitlines()[-1].partition("/sign-in/")[2]
    client.post(path)
    client.post("/account/", {"password": "eighty candles"})
    assert User.objects.get().check_password("eighty candles")
    assert "Current password" in client.get("/account/").text
    with pytest.raises(CommandError, match="Nobody here is called 'Eve'"):
        call_command("signin", "Eve")


def test_changing_a_password_needs_the_old_one_and_signs_out_other_devices(table):
    phone, laptop = browser_of(table.ana), browser_of(table.ana)
    refused = phone.post("/account/", {"current": "wrong", "password": "eighty candles"})
    assert "not your current password" in refused.text
    phone.post("/account/", {"current": PASSWORD, "password": "eighty candles"})
    assert (is_signed_in(phone), is_signed_in(laptop)) == (True, False)


def test_a_save_after_signing_out_says_so_and_stays_on_the_page(table, client):
    response = client.post(table.url("post"), {"text": "Hello"}, headers=HTMX)
    assert (response.status_code, response.text[:18]) == (401, "You are signed out")


def test_pages_are_never_stored_and_carry_a_strict_policy(client):
    headers = client.get("/sign-in/").headers
    assert headers["Cache-Control"] == "no-store"
    assert "HX-Request" in headers["Vary"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_pages_are_compressed_and_downloads_are_not(table):
    def fetch(url):
        return browser_of(table.gm).get(url, headers={"Accept-Encoding": "gzip"})

    assert table.campaign.name in gzip.decompress(fetch(table.url("log")).content).decode()
    assert "Content-Encoding" not in fetch("/manual/pictures/table.webp")

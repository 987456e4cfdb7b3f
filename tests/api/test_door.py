import re

from django.test import Client

from accounts.models import ApiToken, Receipt, hash_token
from play.actions import posts
from tests.api.calling import Caller, error_of
from tests.cast import browser_of


def test_a_token_is_shown_once_kept_hashed_and_stops_when_revoked(table):
    browser, form = browser_of(table.ana), {"name": "Bot", "can_write": "no"}
    [token] = re.findall(r"muster_[0-9a-f]{40}", browser.post("/account/tokens/", form).text)
    caller = Caller(table.ben)
    caller.token = token

    assert "Never used" in browser.get("/account/tokens/").text
    assert caller.get("/me") == {"username": "Ana", "token_name": "Bot", "can_write": False}
    again = browser.post("/account/tokens/", form)
    assert "You have a token of that name" in again.text
    assert "Last used" in again.text
    assert token not in again.text + str([*ApiToken.objects.values(), *Receipt.objects.values()])

    browser_of(table.ben).post("/account/tokens/revoke/", {"token": hash_token(token)})
    assert caller.send("GET", "/me").status_code == 200
    browser.post("/account/tokens/revoke/", {"token": hash_token(token)})
    assert "has been revoked" in error_of(caller.send("GET", "/me"), 401)["message"]


def test_a_cookie_opens_nothing_so_any_site_may_call(table):
    answer = browser_of(table.gm).get("/api/v1/campaigns")
    assert "Authorization: Bearer" in error_of(answer, 401)["message"]
    assert answer["Access-Control-Allow-Origin"] == "*"
    assert "Idempotency-Key" in Client().options("/api/v1/me")["Access-Control-Allow-Headers"]


def test_every_refusal_has_one_shape_and_names_its_cause(table, settings):
    ana = Caller(table.ana)
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 200_000
    for method, path, body, status, code, words in [
        ("POST", "posts", b"{text: 1}", 400, "unreadable", "line 1 column 2"),
        ("POST", "posts", b"[" * 100_000, 400, "unreadable", "not JSON"),
        ("GET", "/campaigns/", None, 404, "not_found", "None ends in a slash"),
        ("DELETE", "entries", None, 405, "wrong_method", "takes GET, POST"),
        ("POST", "posts", {"text": "a" * 200_000}, 413, "too_large", "far more text"),
        ("POST", "posts", None, 422, "invalid", "body: This is required."),
        ("POST", "posts", [], 422, "invalid", "must be a JSON object"),
        ("POST", "posts", {"text": "Hi", "too": "gm"}, 422, "invalid", "too: There is no such"),
        ("POST", "posts", {"text": " "}, 422, "invalid", "cannot be blank"),
        ("POST", "rolls", {"expression": "2000d6"}, 422, "invalid", "1,000 dice"),
        ("POST", "posts", {"text": "Hi", "voice": "narrator"}, 403, "forbidden", "Only a GM"),
    ]:
        error = error_of(ana.send(method, path, body), status)
        assert list(error) == ["code", "message", "fields", "current"]
        assert (error["code"], words in error["message"]) == (code, True), error
    assert list(error_of(ana.send("GET", "log", query={"limit": 0}), 422)["fields"]) == ["limit"]


def test_a_write_that_crashed_leaves_nothing_and_can_be_retried(table, monkeypatch):
    ana, real_post = Caller(table.ana), posts.post

    def post_then_crash(**arguments):
        real_post(**arguments)
        raise RuntimeError("internal")

    with monkeypatch.context() as patch:
        patch.setattr(posts, "post", post_then_crash)
        crashed = ana.send("POST", "posts", {"text": "Once"}, key="a")
    assert "internal" not in str(error_of(crashed, 500))
    for key, text in [("a", "Once"), ("a", "Once"), ("a", "Twice"), (None, "Twice")]:
        ana.send("POST", "posts", {"text": text}, key=key)
    said = [event["post"]["text"] for event in ana.all("log", topic="post", order="oldest")]
    assert said == ["Once", "Twice", "Twice"]


def test_the_api_and_the_pages_share_one_rate_limit(table, settings, monkeypatch):
    settings.MAX_WRITES_PER_SECOND = 2
    ana, instant = Caller(table.ana), table.campaign.created_at
    monkeypatch.setattr("django.utils.timezone.now", lambda: instant)
    table.post(table.ana, "post", text="One")
    ana.write("POST", "posts", text="Two")
    refused = ana.send("POST", "posts", {"text": "Three"})
    assert "more than 2 changes in a second" in error_of(refused, 429)["message"]
    assert refused["Retry-After"] == "1"

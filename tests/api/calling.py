"""Calling the API as a member."""

import json
import secrets

from django.test import Client

from accounts.tokens import issue_token


class Caller:
    """Paths are under the member's campaign, unless they start with a slash."""

    def __init__(self, member, *, can_write=True, campaign_uid=None):
        self.token = issue_token(user=member.user, name=secrets.token_hex(4), can_write=can_write)
        self.client = Client(enforce_csrf_checks=True)
        self.root = f"/api/v1/campaigns/{campaign_uid or member.campaign.uid}"

    def send(self, method, path, body=None, *, query=None, key=None):
        url = f"/api/v1{path}" if path.startswith("/") else f"{self.root}/{path}".rstrip("/")
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.client.generic(
            method,
            url,
            body if isinstance(body, bytes) else "" if body is None else json.dumps(body),
            "application/json",
            headers=headers | ({"Idempotency-Key": key} if key else {}),
            query_params=query,
        )

    def get(self, path, **query):
        response = self.send("GET", path, query=query)
        assert response.status_code == 200, response.text
        return response.json()

    def write(self, method, path, **body):
        response = self.send(method, path, body)
        assert response.status_code in (200, 201), response.text
        return response.json()

    def pages(self, path, **query):
        page = {"cursor": query.pop("cursor", ""), "has_more": True}
        while page["has_more"]:
            page = self.get(path, **query, cursor=page["cursor"])
            yield page

    def all(self, path, **query):
        return [item for page in self.pages(path, **query) for item in page["items"]]


def error_of(response, status):
    assert response.status_code == status, response.text
    return response.json()["error"]


def all_a_token_reads(member):
    """Yields the name and the text of every list, and of each thing that a list names."""
    caller = Caller(member, can_write=False)

    def read(path, **query):
        return f"api {path} {query}", caller.send("GET", path, query=query).text

    yield from map(read, ("/campaigns", "", "members", "rules/checks"))
    yield read("search", q="zqx")
    yield read("log", q="zqx", changes=True)
    yield read("odds", expression="2d6")
    events = caller.all("log", changes=True, limit=200)
    # The time of a line differs between two tries of one roll.
    yield "api log", json.dumps([event | {"created_at": ""} for event in events])
    listed = {}
    for name in ("entries", "characters", "worlds", "organizations"):
        pages = list(caller.pages(name, limit=200))
        yield f"api {name}", json.dumps(pages)
        listed |= {item["uid"]: (name, item) for page in pages for item in page["items"]}
    for uid, (name, item) in listed.items():
        yield read(f"{name}/{uid}")
        if item.get("can_roll"):
            yield read(f"characters/{uid}/fields")
            yield read(f"characters/{uid}/odds", skill="pilot")

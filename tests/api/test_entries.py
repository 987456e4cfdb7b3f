from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.secrets import add_secret, reveal_secret
from campaigns.actions.sharing import trash_entry
from tests.api.calling import Caller, error_of


def titles(entries):
    return [entry["title"] for entry in entries]


def test_an_entry_shows_only_the_links_parent_and_secrets_that_its_reader_knows(table):
    gm, ana = Caller(table.gm), Caller(table.ana)
    vault, port = table.note("Vault", "gm"), table.note("Port")
    new = {"title": " The  Bell ", "kind": "item", "tags": ["#Loot"], "visibility": "players"}
    made = gm.write(
        "POST", "entries", **new, body="[[port]], [[Vault]]", parent=vault.uid, secret="Cursed"
    )
    told = add_secret(actor=table.gm, entry_uid=made["uid"], text="Cracked")
    reveal_secret(actor=table.gm, uid=told.uid, member_uid=table.ana.uid)

    assert (made["title"], made["tags"], made["parent"]) == ("The Bell", ["loot"], vault.uid)
    assert list(made["links"]) == ["port", "Vault"]
    seen = ana.get(f"entries/{made['uid']}")
    assert (seen["parent"], seen["readers"], seen["can_edit"]) == (None, None, False)
    assert seen["links"] == {"port": {"uid": port.uid, "kind": "note", "title": "Port"}}
    assert seen["secrets"] == [{"uid": told.uid, "text": "Cracked"}]
    assert titles(ana.get(f"entries/{port.uid}")["backlinks"]) == ["The Bell"]
    assert titles(ana.get("search", q="crack")["items"]) == ["The Bell"]
    assert ana.get("search", q="cursed")["items"] == []
    assert titles(ana.all("entries", tag="Loot")) == ["The Bell"]
    assert titles(gm.all("entries", parent=vault.uid, kind="item")) == ["The Bell"]


def test_an_edit_is_all_or_nothing_and_a_stale_one_gets_the_other_version(table):
    ana, path = Caller(table.ana), f"entries/{table.note('Log', by=table.ana, body='One').uid}"
    Caller(table.gm).write("PATCH", path, body="Two", previous={"body": "One"})

    change = {"title": "Diary", "body": "Mine", "previous": {"title": "Log", "body": "One"}}
    assert error_of(ana.send("PATCH", path, change), 409)["current"] == {"body": "Two"}
    for wrong, field in [
        ({"title": "Diary", "kind": "world", "previous": None}, "kind"),
        ({"title": "Diary", "tags": ["a,b"], "previous": None}, "tags.0"),
        ({"title": "Diary", "previous": {}}, "previous.title"),
        ({"title": "Diary"}, "previous"),
    ]:
        assert list(error_of(ana.send("PATCH", path, wrong), 422)["fields"]) == [field]
    assert ana.get(path)["title"] == "Log"

    saved = ana.write("PATCH", path, tags=["a", "b"], previous={"tags": []})
    assert (saved["title"], saved["body"], saved["tags"]) == ("Log", "Two", ["a", "b"])


def test_sharing_and_the_trash(table):
    ana, ben = Caller(table.ana), Caller(table.ben)
    path = f"entries/{ana.write('POST', 'entries', title='Plan')['uid']}"
    assert ben.all("entries") == []
    chosen, was = {"visibility": "chosen", "readers": [table.ben.uid]}, {"visibility": "gm"}
    assert ana.write("PUT", f"{path}/sharing", **chosen, previous=was)["readers"] == [table.ben.uid]
    late = ana.send("PUT", f"{path}/sharing", {"visibility": "players", "previous": was})
    assert error_of(late, 409)["current"] == chosen

    assert ana.send("DELETE", path).status_code == 204
    assert ben.all("entries") == []
    ana.write("POST", f"{path}/restore")
    assert titles(ben.all("entries")) == ["Plan"]


def test_pages_miss_nothing_and_hidden_rows_change_not_one_cursor(table):
    ana = Caller(table.ana)
    notes = [table.note(title) for title in ("b", "A", "b", "B", "c")]
    before = list(ana.pages("entries", limit=2))
    assert [len(page["items"]) for page in before] == [2, 2, 1]
    assert {item["uid"] for page in before for item in page["items"]} == {n.uid for n in notes}

    for title in "abcd":
        table.note(title, "gm")
    assert list(ana.pages("entries", limit=2)) == before
    trash_entry(actor=table.gm, uid=before[0]["items"][-1]["uid"])
    assert ana.get("entries", limit=2, cursor=before[0]["cursor"]) == before[1]
    for caller, path in [(Caller(table.ben), "entries"), (ana, "log")]:
        borrowed = caller.send("GET", path, query={"cursor": before[0]["cursor"]})
        assert list(error_of(borrowed, 422)["fields"]) == ["cursor"]


def test_a_longer_page_takes_no_more_queries(table):
    gm, parent = Caller(table.gm), table.note("Parent")
    for member in (table.ana, table.ben) * 4:
        gm.write("POST", "entries", title="Child", parent=parent.uid)
        table.blank(member)

    def queries(path, limit):
        with CaptureQueriesContext(connection) as captured:
            gm.get(path, limit=limit)
        return len(captured)

    for path in ("entries", "characters", "log"):
        assert queries(path, 10) == queries(path, 50), path

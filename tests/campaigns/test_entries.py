import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.base import Stale
from campaigns.actions.secrets import add_secret, restore_secret, reveal_secret, trash_secret
from campaigns.actions.sharing import restore_entry, share_entry, trash_entry
from campaigns.search import search_entries
from tests.campaigns.pages import about, edit
from tests.cast import browser_of


def found(member, text):
    return [entry.title for entry in search_entries(member, text)]


def test_a_link_survives_a_rename_and_the_body_stays_as_typed(table):
    port = table.note("Port Émile")
    note = table.note(body="Dock at [[port émile|the port]].")
    edit(table.gm, port, "title", "Free Port")
    table.note("Port Émile")
    edit(table.gm, note, "body", "Never dock at [[port émile|the port]].")
    link = f'<a href="{port.get_absolute_url()}" rel="noopener noreferrer">the port</a>'
    assert link in about(note, table.ana).body
    assert about(port, table.ana).backlinks == [note]
    edit(table.gm, note, "body", "`[[port émile]]` is only code.")
    assert about(port, table.ana).backlinks == []


def test_a_link_to_something_hidden_looks_like_a_link_to_nothing(table):
    before = table.note(body="See [[Lair]].")
    lair = table.note("Lair", "gm")
    by_gm, by_player = (table.note(body="See [[Lair]].", by=who) for who in (table.gm, table.ana))
    assert {about(note, table.ana).body for note in (before, by_gm, by_player)} == {
        "<p>See Lair.</p>\n"
    }
    assert about(lair, table.gm).backlinks == [before, by_gm, by_player]
    table.note("Lair", by=table.ana)
    [body] = {about(note, table.ana).body for note in (before, by_gm, by_player)}
    assert "<a" in body


def test_markup_in_names_stays_text_on_every_page(table):
    name = '<i>"x"</i> {{ 7|add:7 }}'
    note = table.note(name, body=name, secret=name)
    edit(table.gm, note, "tags", name)
    table.post(table.gm, "rename_campaign", value=name, previous="Far Reach")
    table.post(table.gm, "rename_member", table.ana.uid, value=name, previous="Ana")
    table.post(table.gm, "post", text=name)
    table.post(table.gm, "dice", expression=f"1d6[{name}] # {name}")
    pages = [table.page(table.gm, page, note.uid) for page in ("note", "edit_entry", "history")]
    pages += [table.page(table.gm, page, q=name) for page in ("screen", "members", "search", "log")]
    assert all("&lt;i&gt;" in page and "<i>" not in page for page in pages)


def test_a_stale_save_is_refused_and_shows_both_versions(table):
    note = table.note(body="First\nline", by=table.ana)
    edit(table.gm, note, "body", "The GM's", previous="First\r\nline")
    with pytest.raises(Stale):
        edit(table.ana, note, "body", "Ana's", previous="First\nline")
    assert edit(table.ana, note, "body", "The GM's", previous="First\nline") == "The GM's"

    url, form = table.url("entry_field", note.uid, "body"), {"value": "Mine", "previous": "Old"}
    page = browser_of(table.ana).post(url, form)
    assert page.status_code == 409
    assert "\nMine</textarea>" in page.text
    assert ">The GM&#x27;s</blockquote>" in page.text
    assert browser_of(table.ana).post(url, form | {"overwrite": "The GM's"}).status_code == 302


def test_a_body_at_the_limit_is_kept_and_one_past_it_comes_back(table):
    words = " ".join(f"w{number}" for number in range(140_000))[:1_000_000]
    assert len(table.note(body=words).body) == 1_000_000
    too_long = "é" * 500_001
    answer = table.post(
        table.gm, "new_entry", kind="note", title="Epic", body=too_long, visibility="gm"
    )
    assert answer.status_code == 422
    assert "1,000,000 bytes at most" in answer.text
    assert too_long in answer.text


def test_an_entry_cannot_be_filed_inside_itself(table):
    outer, inner = table.note("Outer"), table.note("Inner")
    edit(table.gm, inner, "parent", outer.uid)
    with pytest.raises(ValidationError, match="inside itself"):
        edit(table.gm, outer, "parent", inner.uid)


def test_the_trash_takes_nothing_else_with_it_and_gives_all_back(table):
    outer, inner = table.note("Outer", secret="Hush"), table.note("Inner")
    edit(table.gm, inner, "parent", outer.uid)
    trash_entry(actor=table.gm, uid=outer.uid)
    assert (found(table.gm, "outer"), found(table.gm, "inner")) == ([], ["Inner"])
    assert about(inner, table.gm).parent is None
    restore_entry(actor=table.gm, uid=outer.uid)
    assert about(inner, table.gm).parent == outer
    assert [secret.text for secret in about(outer, table.gm).secrets] == ["Hush"]


def test_chosen_readers_see_an_entry_and_a_stale_choice_is_refused(table):
    note = table.note("Letter", "gm")
    share_entry(actor=table.gm, uid=note.uid, visibility="chosen", reader_uids=[table.ana.uid])
    assert (found(table.ana, "letter"), found(table.ben, "letter")) == (["Letter"], [])
    with pytest.raises(Stale):
        share_entry(actor=table.gm, uid=note.uid, visibility="players", previous="gm")
    assert (found(table.ana, "letter"), found(table.ben, "letter")) == (["Letter"], [])


def test_a_secret_is_revealed_only_to_someone_who_sees_its_entry(table):
    secret = add_secret(actor=table.gm, entry_uid=table.note("Lair", "gm").uid, text="Hush")
    with pytest.raises(ValidationError, match="Ana cannot see Lair yet"):
        reveal_secret(actor=table.gm, uid=secret.uid, member_uid=table.ana.uid)


def test_a_secret_told_to_everyone_is_known_to_later_arrivals_and_survives_the_trash(table):
    note = table.note()
    secret = add_secret(actor=table.gm, entry_uid=note.uid, text="Hush")
    reveal_secret(actor=table.gm, uid=secret.uid)
    latecomer = table.seat("Dee")
    trash_secret(actor=table.gm, uid=secret.uid)
    assert about(note, latecomer).secrets == []
    restore_secret(actor=table.gm, uid=secret.uid)
    [known] = about(note, latecomer).secrets
    assert (known.text, known.knowers, known.is_known_to_all) == ("Hush", [], False)

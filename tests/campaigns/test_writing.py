from campaigns.actions.entries import restore_revision
from campaigns.actions.knowledge import hide, reveal
from campaigns.actions.notes import write_entry
from campaigns.actions.secrets import add_secret
from campaigns.actions.sharing import trash_entry
from campaigns.contents import Outline
from campaigns.models import Entry, Event
from tests.campaigns.pages import about, edit, embedded, uploaded
from tests.cast import browser_of


def last_event():
    return Event.objects.latest("pk")


def test_a_player_writes_an_entry_inside_another_and_changes_its_kind(table):
    parent = table.note("Beasts")
    typed = {"kind": "item", "title": "Wyrm", "tags": "#Rare, salt, rare", "visibility": "gm"}
    table.post(table.ana, "new_entry", parent_uid=parent.uid, **typed)
    entry = Entry.objects.get(title="Wyrm")
    assert (entry.owner, entry.parent, entry.tags) == (table.ana, parent, ["rare", "salt"])

    edit(table.ana, entry, "kind", "creature")
    old_page = browser_of(table.ana).get(table.url("item", entry.uid))
    assert old_page.url == table.url("creature", entry.uid)
    assert "Wyrm" in table.page(table.ana, "gazetteer", kind="creature", tag="salt")
    refused = table.post(table.ana, "entry_field", entry.uid, "kind", value="world")
    assert refused.status_code == 422


def test_the_outline_skips_what_is_hidden_and_a_later_page_repeats_its_ancestors(table):
    def inside(parent, title, visibility="players"):
        fields = {"title": title, "visibility": visibility, "parent_uid": parent.uid}
        return write_entry(actor=table.gm, kind="town", **fields)

    def drawn(branches):
        return {branch.entry.title: drawn(branch.branches) for branch in branches}

    realm = table.note("Realm")
    inside(inside(realm, "Town"), "Inn")
    inside(inside(realm, "Lair", "gm"), "Cave")
    outline = Outline(table.ana)
    whole, rest = (outline.contents(outline.in_order()[start:]) for start in (0, 2))
    assert drawn(whole.branches) == drawn(rest.branches) == {"Realm": {"Town": {"Inn": {}}}}
    assert [entry.title for entry in whole.loose] == ["Cave"]


def test_a_link_finds_what_is_written_later_and_follows_its_rename(table):
    note, bens = (table.note(body="[[Port]] [[Stranger]]", by=by) for by in (table.gm, table.ben))
    port, stranger = table.note("Port"), table.note("Stranger", "gm")
    assert about(port, table.ana).backlinks == [note, bens]

    edit(table.gm, port, "title", "Free Port")
    edit(table.gm, stranger, "title", "The Duke")
    reveal(actor=table.gm, entry_uids=[stranger.uid])
    assert port.uid in about(bens, table.ben).body
    assert about(stranger, table.ben).backlinks == [note]


def test_a_picture_is_open_to_just_those_who_can_read_a_text_that_holds_it(table):
    def seers():
        url = table.url("illustration", picture.uid)
        return [name for name, client in clients.items() if client.get(url).status_code == 200]

    clients = {"Ana": browser_of(table.ana), "Ben": browser_of(table.ben)}
    picture = uploaded(table.gm)
    guess = table.note(body=embedded(picture), by=table.ben)
    assert (seers(), about(guess, table.ben).body) == ([], "<p>A sketch</p>\n")

    note = table.note(body=embedded(picture), by=table.gm)
    assert seers() == ["Ana", "Ben"]
    hide(actor=table.gm, entry_uids=[note.uid], member_uids=[table.ben.uid])
    assert seers() == ["Ana"]
    edit(table.gm, note, "body", "Gone")
    assert seers() == []
    restore_revision(actor=table.gm, uid=last_event().uid)
    assert seers() == ["Ana"]
    trash_entry(actor=table.gm, uid=note.uid)
    assert seers() == []

    secret = add_secret(actor=table.gm, entry_uid=guess.uid, text=embedded(picture))
    reveal(actor=table.gm, secret_uids=[secret.uid], member_uids=[table.ben.uid])
    assert seers() == ["Ben"]


def test_a_preview_shows_nothing_hidden_and_private_dice_roll_privately(table):
    def preview():
        return table.post(table.ben, "preview_text", text=text, entry=note.uid).text

    picture, lair = uploaded(table.gm), table.note("Lair", "gm", body="2d6")
    text = f"[[Lair]] {embedded(picture)}"
    note = table.note(body="[[Lair]] 2d6")
    assert preview() == "<p>Lair A sketch</p>\n"
    assert 'data-roll="private"' in about(lair, table.gm).body
    assert 'data-roll="open"' in about(note, table.ben).body
    assert "<button" not in about(note, table.spectator).body


def test_a_draft_is_its_writers_alone_and_ends_when_it_is_saved(table):
    def is_offered_to(member):
        return "Half a thought" in table.page(member, "edit_entry", note.uid)

    note = table.note(body="Old", by=table.ana)
    key = f"body-{note.uid}"
    table.post(table.ana, "keep_text_draft", draft=key, value="Half a thought", previous="Old")
    assert (is_offered_to(table.ana), is_offered_to(table.gm)) == (True, False)
    as_ana = browser_of(table.gm)
    as_ana.post(table.url("view_as"), {"member": table.ana.uid})
    assert "Half a thought" not in as_ana.get(table.url("edit_entry", note.uid)).text

    edit(table.gm, note, "body", "The GM's")
    assert 'name="previous" value="Old"' in table.page(table.ana, "edit_entry", note.uid)
    save = {"value": "Whole", "previous": "Old", "_draft": key}
    assert table.post(table.ana, "entry_field", note.uid, "body", **save).status_code == 409
    assert is_offered_to(table.ana)
    table.post(table.ana, "entry_field", note.uid, "body", overwrite="The GM's", **save)
    assert not is_offered_to(table.ana)


def test_any_earlier_text_can_be_compared_and_restored(table):
    note = table.note(body="The old words", by=table.ana)
    edit(table.gm, note, "body", "The new words")
    first = last_event()
    edit(table.gm, note, "body", "The last words")
    assert "<del>old </del><ins>new </ins>" in table.page(table.ben, "history", note.uid)
    assert "<del>old </del><ins>last </ins>" in table.page(table.ben, "revision", first.uid)

    restore_revision(actor=table.ana, uid=first.uid)
    assert about(note, table.ana).entry.body == "The old words"
    assert last_event().payload["before"] == "The last words"


def test_what_a_gm_takes_out_of_their_own_page_is_not_in_the_players_history(table):
    note = table.note(body="The butler did it")
    edit(table.gm, note, "body", "A mystery")
    assert "butler" not in table.page(table.ana, "history", note.uid)
    assert browser_of(table.ana).get(table.url("revision", last_event().uid)).status_code == 404
    assert "butler" in table.page(table.gm, "revision", last_event().uid)

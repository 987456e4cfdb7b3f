import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.knowledge import allow_mention, hide, reveal
from campaigns.actions.secrets import add_secret
from campaigns.giveaways import all_giveaways
from campaigns.knowledge import Audiences, kept_back, rows_for
from campaigns.models import Entry, Secret
from tests.campaigns.pages import about, edit


def knowers(table):
    """By the GM's table, which must agree with the gate."""
    entries = Entry.objects.visible_to(table.gm).by_title()
    rows = rows_for(table.gm, list(entries), Audiences(table.gm))
    for row in rows:
        thing = row.secret or row.entry
        for cell in row.cells:
            assert cell.knows == (thing in type(thing).objects.visible_to(cell.member))
    return [" ".join(cell.member.name for cell in row.cells if cell.knows) for row in rows]


def warnings(giveaways):
    return [(str(g.source), str(g.target), g.how, list(map(str, g.unaware))) for g in giveaways]


def test_entries_and_secrets_are_revealed_and_hidden_again_in_bulk(table):
    entries = [
        table.note("Lair", "gm", secret="Hush").uid,
        table.note("Own", "gm", by=table.ben).uid,
    ]
    everything = {"entry_uids": entries, "secret_uids": [Secret.objects.get().uid]}
    assert knowers(table) == ["", "", "Ben"]
    reveal(actor=table.gm, member_uids=[table.ana.uid], **everything)
    assert knowers(table) == ["Ana", "Ana", "Ana Ben"]
    reveal(actor=table.gm, **everything)
    assert knowers(table) == ["Ana Ben Sam"] * 3
    assert [entry.title for entry in kept_back(table.gm)] == ["Lair"]

    cell = f"secret:{Secret.objects.get().uid} member:{table.ana.uid} way:hide"
    table.post(table.gm, "change_knowledge", cell=cell)
    assert knowers(table) == ["Ana Ben Sam", "Ben Sam", "Ana Ben Sam"]
    hide(actor=table.gm, member_uids=[table.spectator.uid], **everything)
    assert knowers(table) == ["Ana Ben", "Ben", "Ana Ben"]
    hide(actor=table.gm, **everything)
    assert knowers(table) == ["", "", "Ben"]


def test_a_bulk_reveal_that_cannot_be_whole_does_nothing(table):
    letter, _ = table.note("Letter", "gm"), table.note("Lair", "gm", secret="Hush")
    with pytest.raises(ValidationError, match="Not everyone can see Lair yet"):
        reveal(actor=table.gm, entry_uids=[letter.uid], secret_uids=[Secret.objects.get().uid])
    assert knowers(table) == ["", "", ""]


def test_the_gm_is_warned_when_a_page_names_what_its_readers_cannot_see(table):
    court, lair = table.note("The Pâle Court", "gm"), table.note("Lair", "gm")
    page = table.note("Page", body="A lair, lairs, a pale courtier.")
    table.note("Plans", "gm", body="The Lair")
    secret = add_secret(actor=table.gm, entry_uid=page.uid, text="In the Lair's depths")
    assert all_giveaways(table.gm) == []

    reveal(actor=table.gm, secret_uids=[secret.uid], member_uids=[table.ben.uid])
    edit(table.gm, page, "body", "Fear the PALE\ncourt.")
    of_court = ("Page", "The Pâle Court", "in plain words", [])
    of_lair = ("Page", "Lair", "in a revealed secret", ["Ben"])
    assert warnings(about(page, table.gm).giveaways) == [of_court, of_lair]
    assert warnings(about(court, table.gm).giveaways) == [of_court]
    assert warnings(about(lair, table.gm).giveaways) == [of_lair]
    assert about(page, table.ben).giveaways == []

    edit(table.gm, page, "body", "[[The Pâle Court|Them]]")
    edit(table.gm, court, "title", "Council")
    reveal(actor=table.gm, entry_uids=[court.uid], member_uids=[table.ana.uid])
    table.note("Lair")
    assert warnings(all_giveaways(table.gm)) == [("Page", "Council", "by a link", ["Ben", "Sam"])]
    allow_mention(actor=table.gm, uid=page.uid, target_uid=court.uid)
    assert all_giveaways(table.gm) == []


def test_the_gms_pages_take_no_more_queries_for_more_entries(table):
    def queries_with(name):
        hidden = table.note(name, "gm", secret="Hush")
        edit(table.gm, hidden, "parent", page.uid)
        table.note(body=f"[[{name}]] [[Page]]")
        add_secret(actor=table.gm, entry_uid=page.uid, text=f"[[{name}]]")
        with CaptureQueriesContext(connection) as queries:
            for url in [("knowledge",), ("giveaways",), ("gazetteer",), ("note", page.uid)]:
                table.page(table.gm, *url)
        return len(queries)

    page = table.note("Page", body="One, Two, Three")
    queries_with("One")
    assert queries_with("Two") == queries_with("Three")

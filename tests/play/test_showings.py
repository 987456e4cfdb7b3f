from campaigns.actions.entries import set_picture
from campaigns.actions.sharing import share_entry
from campaigns.pictures import prepare_picture
from play.actions.showings import put_away, show_entry
from play.models.screen import Showing
from tests.cast import browser_of, picture_file


def test_an_entry_is_shown_to_the_chosen_until_it_is_put_away_or_hidden(table):
    note = table.note("The letter", "gm", body="Meet me at dusk")
    showing = show_entry(actor=table.gm, uid=note.uid, viewer_uids=[table.ana.uid])
    assert "Meet me at dusk" in table.page(table.ana, "table")
    assert "The letter" not in table.page(table.ben, "table")

    put_away(actor=table.gm, uid=showing.uid)
    assert "Meet me at dusk" not in table.page(table.ana, "table")
    assert "Meet me at dusk" in table.page(table.ana, "showing", showing.uid)

    share_entry(actor=table.gm, uid=note.uid, visibility="gm")
    assert not Showing.objects.visible_to(table.ana)


def test_a_picture_alone_tells_neither_its_entry_nor_that_entrys_next_picture(table):
    form = {"picture": picture_file(), "to": "all"}
    assert table.post(table.gm, "show_to_table", **form).status_code == 204
    showing = Showing.objects.get()
    url, client = table.url("showing_picture", showing.uid), browser_of(table.ben)
    shown = client.get(url).content
    assert shown.startswith(b"RIFF")

    unmasked = prepare_picture(picture_file(colour="red"))
    set_picture(actor=table.gm, uid=showing.entry.uid, picture=unmasked)

    assert client.get(url).content == shown != unmasked
    page = table.page(table.ben, "table")
    assert url in page
    assert showing.entry.uid not in page


def test_an_entry_with_no_picture_cannot_be_shown_as_one(table):
    refused = table.post(table.gm, "show_to_table", entry=table.note().uid, picture_only="on")
    assert (refused.status_code, "has no picture" in refused.text) == (422, True)

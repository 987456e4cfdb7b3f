import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.knowledge import hide
from tests.cast import browser_of, picture_file
from worlds.actions.maps import add_map, hide_pin, pin_entry, replace_map
from worlds.maps import CloseUp, prepare_map
from worlds.models.maps import Pin


@pytest.fixture
def chart(table):
    picture = prepare_map(picture_file((200, 100)))
    return add_map(actor=table.gm, title="Coast", picture=picture, visibility="players")


def pin(table, chart, entry, x=0.25, y=0.5):
    return pin_entry(actor=table.gm, uid=chart.entry.uid, entry_uid=entry.uid, x=x, y=y)


def test_pinning_again_moves_a_pin_and_a_new_picture_keeps_its_place(table, chart):
    port = table.note("Port")
    pin(table, chart, port)
    pin(table, chart, port, x="1", y="0.1")
    for off_the_map in ("1.01", "nan", "left"):
        with pytest.raises(ValidationError, match="not on the map"):
            pin(table, chart, port, x=off_the_map)

    wide = prepare_map(picture_file((8192, 20)))
    replace_map(actor=table.gm, uid=chart.entry.uid, picture=wide)
    moved = Pin.objects.get()
    assert (moved.left, moved.top) == (4096, 1)
    assert CloseUp.of(moved) == CloseUp(moved, left=4076, top=0, width=20, height=10)


def test_a_pin_shows_only_while_it_its_entry_and_its_map_all_do(table, chart):
    port, lair = table.note("Port"), table.note("Lair", "gm")
    pinned = pin(table, chart, port)
    pin(table, chart, lair)
    assert list(Pin.objects.visible_to(table.ana)) == [pinned]
    assert "Coast" in table.page(table.ana, "note", port.uid)

    hide_pin(actor=table.gm, uid=pinned.uid, is_secret=True)
    assert not Pin.objects.visible_to(table.ana)
    assert table.kinds_seen_by(table.ana)[-1] == "access.changed"
    hide_pin(actor=table.gm, uid=pinned.uid, is_secret=False)
    hide(actor=table.gm, entry_uids=[chart.entry.uid])
    assert "Coast" not in table.page(table.ana, "note", port.uid)
    assert browser_of(table.ana).get(table.url("map_picture", chart.entry.uid)).status_code == 404

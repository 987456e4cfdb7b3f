from tests.cast import picture_file
from tests.guards.registry import GM, MEMBERS, RULES, Rule, entry_prop, in_the_open, planter, prop
from worlds.actions.maps import add_map, pin_entry
from worlds.maps import prepare_map

SPOT = {"x": 0.25, "y": 0.75}

RULES |= {
    "maps": Rule(read=MEMBERS),
    "add_map": Rule(write=GM, data={"title": "Deck", "picture": "$picture", "visibility": "gm"}),
    "map": Rule(read=MEMBERS, at=("$uploaded_map",)),
    "map_picture": Rule(read=MEMBERS, at=("$uploaded_map",), query={"small": ""}),
    "replace_map": Rule(write=GM, at=("$uploaded_map",), data={"picture": "$picture"}),
    "pin_entry": Rule(write=GM, at=("$uploaded_map",), data={"entry": "$note", **SPOT}),
    "hide_pin": Rule(write=GM, at=("$map_pin",), data={"secret": "yes"}),
    "remove_pin": Rule(write=GM, at=("$map_pin",)),
}


def _map(table, title, visibility):
    picture = prepare_map(picture_file())
    return add_map(actor=table.gm, title=title, picture=picture, visibility=visibility)


@entry_prop
def uploaded_map(props, table):
    return _map(table, "Harbour", "players").entry.uid


@prop
def map_pin(props, table):
    uid, entry_uid = props.fill("$uploaded_map"), props.fill("$note")
    return pin_entry(actor=table.gm, uid=uid, entry_uid=entry_uid, **SPOT).uid


@in_the_open
def open_map(table, public):
    chart = _map(table, "Harbour", "players")
    pin_entry(actor=table.gm, uid=chart.entry.uid, entry_uid=public.note.uid, x=0.5, y=0.5)
    return chart


@planter
def hidden_map_and_hidden_pins(table, public, word):
    hidden, lair = _map(table, word, "gm"), table.note(word, "gm")
    on_the_open_map = {"actor": table.gm, "uid": public.open_map.entry.uid, **SPOT}
    pins = [
        pin_entry(actor=table.gm, uid=hidden.entry.uid, entry_uid=public.note.uid, **SPOT),
        pin_entry(entry_uid=lair.uid, **on_the_open_map),
        pin_entry(entry_uid=public.bens_note.uid, is_secret=True, **on_the_open_map),
    ]
    return [hidden.entry.uid, hidden.version, lair.uid, *(pin.uid for pin in pins)]

from campaigns.actions.notes import write_entry
from tests.guards.registry import MEMBERS, PLAYERS, RULES, Rule, entry_prop

NEW = {"kind": "item", "title": "New", "visibility": "players", "tags": "a", "parent_uid": "$note"}

RULES |= {
    "gazetteer": Rule(read=MEMBERS, query={"kind": "", "tag": "", "page": "1"}),
    "new_entry": Rule(PLAYERS, PLAYERS, data=NEW, query={"kind": "item", "in": "", "title": ""}),
    "creature": Rule(read=MEMBERS, at=("$written_creature",)),
    "item": Rule(read=MEMBERS, at=("$written_item",)),
    "faith": Rule(read=MEMBERS, at=("$written_faith",)),
}


def _written(table, kind):
    return write_entry(actor=table.ana, kind=kind, title="Thing", visibility="players").uid


@entry_prop
def written_creature(props, table):
    return _written(table, "creature")


@entry_prop
def written_item(props, table):
    return _written(table, "item")


@entry_prop
def written_faith(props, table):
    return _written(table, "faith")

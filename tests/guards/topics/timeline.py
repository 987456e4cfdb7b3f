from tests.guards.registry import MEMBERS, RULES, Rule, entry_prop
from worlds.actions.timeline import add_event

RULES |= {
    "event": Rule(read=MEMBERS, at=("$timeline_event",)),
}


@entry_prop
def timeline_event(props, table):
    return add_event(actor=table.ana, title="Landing", start="400", visibility="players").entry.uid

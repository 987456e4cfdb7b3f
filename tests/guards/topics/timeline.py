from tests.guards.registry import (
    GM,
    MEMBERS,
    OWNERS,
    PLAYERS,
    RULES,
    Rule,
    entry_prop,
    in_the_open,
    planter,
)
from worlds.actions.timeline import add_event, tie_event

DATES = {"start": "c. 401", "end": "1 Landfall 402"}
CALENDAR = {"year": "1200", "era": "AR", "day_hours": "24", "name": "Frost", "days": "300"}

RULES |= {
    "timeline": Rule(read=MEMBERS, query={"about": "", "page": "1"}),
    "add_event": Rule(write=PLAYERS, data={"title": "War", "entry": "$note", **DATES}),
    "edit_calendar": Rule(GM, GM, data=CALENDAR, query={"earth": ""}),
    "event": Rule(read=MEMBERS, at=("$timeline_event",)),
    "date_event": Rule(write=OWNERS, at=("$timeline_event",), data=DATES),
    "tie_event": Rule(write=OWNERS, at=("$timeline_event",), data={"entry": "$note"}),
    "untie_event": Rule(write=OWNERS, at=("$timeline_event",), data={"entry": "$note"}),
}


@entry_prop
def timeline_event(props, table):
    return add_event(actor=table.ana, title="Landing", start="400", visibility="players").entry.uid


@in_the_open
def open_event(table, public):
    ties = [public.note.uid]
    return add_event(actor=table.gm, title="War", visibility="players", entry_uids=ties, **DATES)


@planter
def hidden_event_and_hidden_tie(table, public, word):
    """Its dates lie far outside the open one's, where they would stretch the chart."""
    ties = [public.note.uid]
    event = add_event(actor=table.gm, title=word, start="-9000", end="9000", entry_uids=ties)
    culprit = table.note(word, "gm")
    tie_event(actor=table.gm, uid=public.open_event.entry.uid, entry_uid=culprit.uid)
    return [event.entry.uid, culprit.uid]

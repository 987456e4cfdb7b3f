from tests.guards.registry import (
    GM,
    MEMBERS,
    PLAYERS,
    RULES,
    Rule,
    entry_prop,
    in_the_open,
    planter,
    prop,
)
from worlds.actions.rumours import add_rumour, edit_rumour, tell_rumour
from worlds.actions.tables import copy_table, make_table, roll_on_table

ROWS = {"source": "1-3 Rain\n4-6 Sun"}
TABLE, RUMOUR = ("$random_table",), ("$rumour",)

RULES |= {
    "tables": Rule(read=MEMBERS),
    "new_table": Rule(GM, GM, data={**ROWS, "title": "Sky", "visibility": "gm", "credit": "Us"}),
    "preview_table": Rule(write=GM, data=ROWS, is_logged=False),
    "random_table": Rule(read=MEMBERS, at=TABLE, query={"page": "1"}),
    "edit_table": Rule(GM, GM, at=TABLE, data={**ROWS, "previous": "Crow\nOwl"}),
    "roll_table": Rule(write=PLAYERS, at=TABLE, data={"modifier": "1", "total": "1"}),
    "ruleset_table": Rule(read=GM, at=("weather",)),
    "copy_table": Rule(write=GM, at=("weather",)),
    "choose_table": Rule(write=GM, at=("name",), data={"value": "finds", "previous": "names"}),
    "roll_for_purpose": Rule(write=GM, data={"purpose": "rumour"}),
    "rumours": Rule(read=MEMBERS),
    "add_rumour": Rule(write=GM, data={"text": "War", "truth": "true"}),
    "edit_rumour": Rule(write=GM, at=(*RUMOUR, "truth"), data={"value": "true", "previous": ""}),
    "tell_rumour": Rule(write=GM, at=RUMOUR, data={"member": ""}),
    "trash_rumour": Rule(write=GM, at=RUMOUR),
}


@entry_prop
def random_table(props, table):
    made = make_table(actor=table.gm, title="Omens", source="Crow\nOwl", visibility="players")
    return made.entry.uid


@prop
def rumour(props, table):
    return add_rumour(actor=table.gm, text="The duke is ill").uid


@in_the_open
def omens(table, public):
    return make_table(actor=table.gm, title="Omens", source="[[Dooms]]", visibility="players")


@in_the_open
def gossip(table, public):
    rumour = add_rumour(actor=table.gm, text="The duke is ill")
    tell_rumour(actor=table.gm, uid=rumour.uid)
    return rumour


@planter
def hidden_table_that_an_open_one_rolls_on(table, public, word):
    dooms = make_table(actor=table.gm, title="Dooms", source=word, purpose="rumour")
    roll_on_table(actor=table.gm, key=public.omens.entry.uid)
    return [dooms.entry.uid, copy_table(actor=table.gm, key="names").entry.uid]


@planter
def truth_of_a_rumour_and_one_that_another_heard(table, public, word):
    for field, value in {"truth": "false", "note": word}.items():
        edit_rumour(actor=table.gm, uid=public.gossip.uid, field=field, value=value)
    anas = add_rumour(actor=table.gm, text=word)
    tell_rumour(actor=table.gm, uid=anas.uid, member_uid=table.ana.uid)
    return [anas.uid]

from campaigns.actions.notes import write_entry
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
    prop,
)
from worlds.actions.places import conceal_place_fact, edit_place
from worlds.actions.relations import Terms, add_relation, trash_relation

TERMS = {
    "source": "$written_town",
    "kind": "-based_in",
    "target": "$note",
    "start": "12",
    "end": "",
    "note": "Upstairs",
    "visibility": "players",
}


def has_lands(table):
    table.use_ruleset("freeform")


RULES |= {
    "realm": Rule(read=MEMBERS, at=("$written_realm",)),
    "town": Rule(read=MEMBERS, at=("$written_town",)),
    "edit_place": Rule(
        write=OWNERS, at=("$written_town", "faiths"), data={"value": "Old Gods 40", "previous": ""}
    ),
    "conceal_place_fact": Rule(write=GM, at=("$written_town",), data={"field": "population"}),
    "roll_realm": Rule(
        GM,
        GM,
        data={"seed": "1", "name": "Mercia", "visibility": "gm", "terrain": "hills"},
        query={"seed": "1", "terrain": "hills"},
        before=has_lands,
    ),
    "settle_realm": Rule(write=GM, at=("$written_realm",), before=has_lands),
    "relations": Rule(read=MEMBERS, query={"around": "", "on": "12", "kind": "", "steps": "2"}),
    "new_relation": Rule(PLAYERS, PLAYERS, data=TERMS, query={"from": ""}),
    "edit_relation": Rule(OWNERS, OWNERS, at=("$relation",), data=TERMS | {"version": "1"}),
    "restore_relation": Rule(write=OWNERS, at=("$trashed_relation",)),
}


def _write(author, kind, title="Place", visibility="players", **fields):
    return write_entry(actor=author, kind=kind, title=title, visibility=visibility, **fields)


def _relate(author, source, target, kind="claims", **terms):
    return add_relation(actor=author, terms=Terms(source.uid, kind, target.uid, **terms))


@entry_prop
def written_realm(props, table):
    return _write(table.ana, "realm").uid


@entry_prop
def written_town(props, table):
    return _write(table.ana, "town").uid


@prop
def relation(props, table):
    terms = Terms(props.fill("$note"), "claims", props.fill("$written_town"))
    return add_relation(actor=table.ana, terms=terms).uid


@prop
def trashed_relation(props, table):
    trash_relation(actor=table.ana, uid=props.fill("$relation"))
    return props.fill("$relation")


@in_the_open
def town(table, public):
    """It is in the graph, and its faiths and exports are secret."""
    town = _write(table.gm, "town", "Landfall")
    _relate(table.gm, public.note, town, "based_in")
    for field in ("faiths", "exports"):
        conceal_place_fact(actor=table.gm, uid=town.uid, field=field)
    return town


@planter
def secret_facts_of_a_place(table, public, word):
    edit_place(actor=table.gm, uid=public.town.uid, field="faiths", value=f"{word} 60")
    edit_place(actor=table.gm, uid=public.town.uid, field="exports", value=word)
    return []


@planter
def secret_relations(table, public, word):
    for_ana = {"visibility": "chosen", "reader_uids": [table.ana.uid]}
    return [
        _relate(table.gm, public.town, public.note, note=word, visibility="gm").uid,
        _relate(table.gm, public.town, public.bens_note, "funds", note=word, **for_ana).uid,
    ]


@planter
def open_relation_with_a_hidden_end(table, public, word):
    hidden = _write(table.gm, "realm", word, "gm")
    relations = [_relate(table.gm, hidden, public.town), _relate(table.gm, public.note, hidden)]
    return [hidden.uid, *(relation.uid for relation in relations)]

from campaigns.actions.notes import write_entry
from play.actions.piety.appeals import make_appeal
from play.actions.piety.judgements import declare_blasphemy, edit_devotion, grant_boon
from play.models.piety import HeldBoon
from tests.guards.registry import (
    GM,
    MEMBERS,
    OWNERS,
    RULES,
    Rule,
    entry_prop,
    in_the_open,
    planter,
    prop,
)
from worlds.actions.gods import edit_god, switch_gods

GOD, SHRINE = ("$god",), ("$character", "$god")


def turn_on(table):
    switch_gods(actor=table.gm, is_on=True)


RULES |= {
    "gods": Rule(MEMBERS, GM, before=turn_on),
    "god": Rule(MEMBERS, GM, at=GOD),
    "edit_god": Rule(write=GM, at=(*GOD, "favours"), data={"value": "war", "previous": ""}),
    "worship": Rule(MEMBERS, OWNERS, at=GOD, data={"character": "$character"}),
    "piety": Rule(read=MEMBERS, at=("$character",), before=turn_on),
    "shrine": Rule(MEMBERS, OWNERS, at=SHRINE, data={"rite": "patron"}),
    "appeal": Rule(
        OWNERS, OWNERS, at=SHRINE, data={"piety": "5", "plea": "Rain"}, query={"piety": "5"}
    ),
    "edit_devotion": Rule(write=GM, at=(*SHRINE, "rank"), data={"value": "1", "previous": "0"}),
    "reroll_check": Rule(write=OWNERS, at=("$lone_check",), data={"reroll_with": "$boon"}),
}


def worshipped(table, title, visibility, character):
    """Returns where the character's bond with a new god is, for the actions that take one."""
    god = write_entry(actor=table.gm, kind="god", title=title, visibility=visibility)
    bond = {"actor": table.gm, "uid": character.entry.uid, "god_uid": god.uid}
    edit_devotion(**bond, field="piety", value="30")
    return bond


@entry_prop
def god(props, table):
    turn_on(table)
    return worshipped(table, "The Deep", "players", table.pilot)["god_uid"]


@prop
def boon(props, table):
    uid, god_uid = map(props.fill, SHRINE)
    grant_boon(actor=table.gm, uid=uid, god_uid=god_uid, boon_key="second_chance")
    return HeldBoon.objects.latest("pk").uid


@prop
def lone_check(props, table):
    return table.check().uid


@in_the_open
def open_god(table, public):
    turn_on(table)
    return worshipped(table, "The Deep", "players", public.bens_character)["god_uid"]


@planter
def hidden_god_who_would_be_the_best_route(table, public, word):
    bond = worshipped(table, word, "gm", public.bens_character)
    for field, value in {"favours": word, f"relation.{public.open_god}": "3"}.items():
        edit_god(actor=table.gm, uid=bond["god_uid"], field=field, value=value)
    grant_boon(**bond, boon_key="second_chance")
    make_appeal(**bond, piety=5)
    declare_blasphemy(**bond, offence=word)
    return [bond["god_uid"]]

from characters.actions.people import add_person
from play.actions.wounds import give_harm, tend
from rules.sheets import stock_sheet
from tests.guards.registry import GM, MEMBERS, OWNERS, RULES, Rule, planter


def is_hurt(table):
    table.pilot.refresh_from_db()
    table.pilot.save_sheet(table.pilot.sheet.changed(damage=5))


_NURSING = {"care": "nursing"}

RULES |= {
    "wounds": Rule(MEMBERS, OWNERS, at=("$character",), data={"amount": 3}),
    "heal": Rule(write=GM, at=("$character",), before=is_hurt),
    "tend": Rule(OWNERS, OWNERS, ("$character",), data=_NURSING, query=_NURSING, before=is_hurt),
    "harm_rules": Rule(MEMBERS, GM, data={"kind": "levels"}),
}


@planter
def a_hidden_patient(table, public, word):
    sheet = stock_sheet(table.campaign.ruleset, "veteran").changed(name=word)
    uid = add_person(table.gm, sheet, visibility="gm").entry.uid
    give_harm(actor=table.gm, uid=uid, amount=30)
    tend(actor=table.gm, uid=uid, care="nursing", helper_uid=uid)
    return [uid]

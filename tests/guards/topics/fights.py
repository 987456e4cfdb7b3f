from play.actions.fights import blows, combatants, turns
from play.actions.fights.encounters import save_encounter
from play.actions.fights.starting import reinforce, start_fight
from play.actions.fights.trackers import add_tracker, move_tracker
from play.actions.scenes import prepare_scene
from play.fights.engagements import find_engagement
from rules import harm
from rules.fights.foes import Foes, Sketch
from rules.fights.state import Exchange
from rules.rulesets.stock import Attack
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

_TURN = {"ticket": "1-1"}
_SHOT = {"target": "$foe", "weapon": "unarmed", **_TURN}
_AID = {"patient": "$dying_foe", **_TURN}
_FOES = {"stock": "sketch:foe", "called": "Thug", "count": "2"}

RULES.update(
    {
        "fights": Rule(read=MEMBERS),
        "start_fight": Rule(read=GM, write=GM, data={"foe": "pirate 2", "name": "Brawl"}),
        "fight": Rule(read=MEMBERS, at=("$fight",)),
        "run_fight": Rule(write=GM, at=("$fight",), data={"do": "end"}),
        "reinforce": Rule(read=GM, write=GM, at=("$fight",), data=_FOES),
        "combatant": Rule(OWNERS, OWNERS, ("$fight", "$fighter"), {"do": "pass", **_TURN}),
        "attack": Rule(
            OWNERS, OWNERS, ("$fight", "$fighter"), _SHOT, {"weapon": "unarmed", **_TURN}
        ),
        "aid_in_fight": Rule(OWNERS, OWNERS, ("$fight", "$fighter"), _AID, _TURN),
        "check_in_fight": Rule(
            OWNERS, OWNERS, ("$fight", "$fighter"), {"ability": "pilot", **_TURN}
        ),
        "defend": Rule(OWNERS, OWNERS, ("$fight", "$undefended"), {"defence": "none"}),
        "new_encounter": Rule(write=GM, data={"title": "Ambush"}),
        "encounter": Rule(read=GM, write=GM, at=("$encounter",), data={"stock": "pirate"}),
        "new_tracker": Rule(GM, GM, data={"title": "Fuse", "length": "3", "visibility": "gm"}),
        "tracker": Rule(MEMBERS, GM, ("$tracker",), {"lane": "0", "by": "1"}),
    }
)


def _named(table, uid, name):
    everyone = find_engagement(table.gm, uid).state.everyone()
    return next(each for each in everyone if each.name == name)


def _duel(table, character):
    """The character goes first, against Thug."""
    foes = [
        Foes(character=character.entry.uid, name="Hero", side="party"),
        Foes(name="Thug", sketch=Sketch(kind="foe")),
    ]
    fight = start_fight(actor=table.gm, name="Duel", foes=foes, party=[], initiative="ranked")
    keys = {each["name"]: key for key, each in fight.state["combatants"].items()}
    if fight.state["order"][0] != fight.state["combatants"][keys["Hero"]]["unit"]:
        turns.drag(actor=table.gm, uid=fight.uid, key=keys["Hero"], onto=keys["Thug"])
    return fight.uid


def _tamper(table, uid, change):
    engagement = find_engagement(table.gm, uid)
    engagement.row.state = change(engagement.state).to_json()
    engagement.row.save()


@prop
def fight(props, table):
    return _duel(table, table.pilot)


@prop
def fighter(props, table):
    return _named(table, props.fill("$fight"), "Hero").key


@prop
def foe(props, table):
    return _named(table, props.fill("$fight"), "Thug").key


@prop
def dying_foe(props, table):
    blows.inflict(actor=table.gm, uid=props.fill("$fight"), key=props.fill("$foe"), size=50)
    return props.fill("$foe")


@prop
def undefended(props, table):
    [hands] = harm.weapons(
        table.campaign.ruleset, _named(table, props.fill("$fight"), "Thug").sheet
    )
    between = {"attacker": props.fill("$foe"), "target": props.fill("$fighter")}
    exchange = Exchange(key="punch", position=1, waits_for="defence", arm=hands, **between)
    _tamper(table, props.fill("$fight"), lambda state: state.with_exchange(exchange))
    return exchange.key


@entry_prop
def encounter(props, table):
    return save_encounter(actor=table.gm, title="Ambush").entry.uid


@entry_prop
def tracker(props, table):
    return add_tracker(actor=table.gm, title="Fuse", length=3).entry.uid


@in_the_open
def duel(table, public):
    return _duel(table, public.bens_character)


@planter
def hidden_combatant_that_is_first_and_takes_turns_and_wounds(table, public, word):
    where = {"actor": table.gm, "uid": public.duel}
    reinforce(**where, foes=[Foes(stock="pirate", name=word, is_hidden=True, zone=1)])
    key = _named(table, public.duel, word).key
    turns.drag(**where, key=key, onto=_named(table, public.duel, "Hero").key)
    blows.inflict(**where, key=key, size=3)
    combatants.add_condition(**where, key=key, condition=word, duration=2)
    turns.end_turn(**where, key=key, **_TURN)
    return [key]


@planter
def foes_numbers_and_weapons(table, public, word):
    thug = _named(table, public.duel, "Thug")
    sheet = thug.sheet.changed(
        attributes=dict.fromkeys(thug.sheet.attributes, 13),
        fixed={"constitution": 987},
        armour={"protection": 19},
        attacks={"claw": Attack(name=word, skill="brawl", damage=33)},
    )
    _tamper(table, public.duel, lambda state: state.with_combatant(thug, sheet=sheet))
    return ["987/987"]


@planter
def fight_in_a_scene_that_nobody_reads(table, public, word):
    scene = prepare_scene(actor=table.gm, title="Elsewhere").entry
    return [start_fight(actor=table.gm, name=word, scene_uid=scene.uid).uid]


@planter
def saved_encounter(table, public, word):
    foes = [Foes(stock="pirate", name=word)]
    return [save_encounter(actor=table.gm, title=word, foes=foes).entry.uid]


@planter
def hidden_tracker(table, public, word):
    uid = add_tracker(
        actor=table.gm, title=word, length=1, runners=[word], visibility="gm"
    ).entry.uid
    move_tracker(actor=table.gm, uid=uid)
    return [uid]

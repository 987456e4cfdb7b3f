from campaigns.actions.secrets import reveal_secret
from tests.guards.registry import GM, OWNERS, PLAYERS, RULES, Rule, in_the_open, planter, prop
from worlds.actions.oddities import (
    add_consequence,
    adopt_explanation,
    ask_question,
    propose_explanation,
    vote_for_explanation,
)
from worlds.actions.worlds import conceal_fact, keep_world
from worlds.models.oddities import Oddity

REWORDING = {"value": "Otherwise", "previous": "Because"}

RULES |= {
    "ask_question": Rule(write=GM, at=("$note",), data={"title": "Odd", "question": "Why?"}),
    "set_asked": Rule(write=GM, at=("$oddity",), data={"undo": "yes"}),
    "propose_explanation": Rule(write=PLAYERS, at=("$oddity",), data={"text": "Because"}),
    "vote_for_explanation": Rule(write=PLAYERS, at=("$explanation",)),
    "edit_explanation": Rule(write=OWNERS, at=("$explanation",), data=REWORDING),
    "withdraw_explanation": Rule(write=OWNERS, at=("$explanation",)),
    "adopt_explanation": Rule(write=GM, at=("$explanation",)),
    "add_consequence": Rule(write=GM, at=("$adopted_explanation",), data={"text": "Because"}),
    "edit_consequence": Rule(write=GM, at=("$consequence",), data=REWORDING),
    "withdraw_consequence": Rule(write=GM, at=("$consequence",)),
}


@prop
def oddity(props, table):
    return ask_question(actor=table.gm, entry_uid=props.fill("$note"), title="O", question="?").uid


@prop
def explanation(props, table):
    return propose_explanation(actor=table.ana, uid=props.fill("$oddity"), text="Because").uid


@prop
def adopted_explanation(props, table):
    adopt_explanation(actor=table.gm, uid=props.fill("$explanation"))
    return props.fill("$explanation")


@prop
def consequence(props, table):
    uid = props.fill("$adopted_explanation")
    return add_consequence(actor=table.gm, uid=uid, text="Because").uid


@in_the_open
def odd_world(table, public):
    """Its oddities rest on a fact that only Ana knows."""
    world = keep_world(actor=table.gm, seed="1152")
    secret = conceal_fact(actor=table.gm, uid=world.entry.uid, fact="habitability")
    reveal_secret(actor=table.gm, uid=secret.uid, member_uid=table.ana.uid)
    return world


@planter
def explanation_of_a_secret_fact(table, public, word):
    oddity = Oddity.objects.get(entry=public.odd_world.entry, key="crowded_refuge")
    uid = propose_explanation(actor=table.ana, uid=oddity.uid, text=word).uid
    vote_for_explanation(actor=table.ana, uid=uid)
    adopt_explanation(actor=table.gm, uid=uid)
    add_consequence(actor=table.gm, uid=uid, text=word)
    return [oddity.uid, uid]

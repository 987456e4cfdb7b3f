"""A campaign that its table founded from nothing, one evening into play."""

from campaigns.actions.entries import edit_entry
from campaigns.actions.notes import write_note
from campaigns.actions.secrets import add_secret, reveal_secret
from campaigns.models import Member, Visibility
from characters.actions.sheets import edit_sheet
from characters.projections import SheetView
from exchange.casts import gather, roll_character
from organizations.actions.brief import state_wish
from organizations.actions.burdens import take_suggested_burden
from organizations.actions.charters import (
    approve_charter,
    edit_charter,
    found_organization,
    rate_area,
)
from organizations.actions.contracts import offer_contract
from organizations.actions.teams import assign_member, form_team
from organizations.actions.treasury import add_income
from organizations.actions.votes import propose_answer
from play.actions.checks import roll_check
from play.actions.dice import roll_dice
from play.actions.posts import post
from play.actions.sessions import start_session
from play.checks import Attempt
from play.rolling import Manner, RollKind
from rules.rulesets.founding import INTERESTS
from worlds.actions.worlds import keep_world

ACCOUNT_PREFIX = "sample"
_WORLD_SEEDS = ["1037", "1152", "3", "11", "27"]


def play_an_evening() -> Member:
    """Returns its GM."""
    gm, players = gather("The Late Post", "starfarer", ACCOUNT_PREFIX, ["Ana", "Ben", "Chloe"])
    couriers = _found_the_couriers(gm, players)
    worlds = [keep_world(actor=gm, seed=seed) for seed in _WORLD_SEEDS]
    characters = [roll_character(player) for player in players]
    crew = form_team(actor=players[0], uid=couriers, name="The night run")
    for character, title in zip(characters, ["Captain", "Mate", "Sorter"], strict=True):
        assign_member(actor=gm, uid=crew.uid, character_uid=character.entry.uid, title=title)
    add_income(actor=gm, uid=couriers, amount=12_000, note="Unclaimed postage")
    task = "Deliver one parcel, unopened, forty years late"
    offer_contract(actor=gm, uid=couriers, client="The dead letter office", task=task, pay=8_000)
    start_session(actor=gm)

    write_note(
        actor=gm,
        title="Harbourmaster Quill",
        body="Stamps every manifest twice, and has never been seen to read one.",
        secret="Quill has reported each of the crew's landings to someone, for a year.",
    )
    parcel = write_note(
        actor=gm,
        title="The parcel",
        body=f"It was posted on [[{worlds[0]}]] **forty years ago**, for a street on "
        f"[[{worlds[1]}]] that was built last spring. [[Harbourmaster Quill]] wants it gone "
        "by morning.\n\n- It is the size of a hatbox, and slightly warm.\n"
        "- The postage is exactly right.",
        visibility=Visibility.PLAYERS,
    )
    handwriting = add_secret(
        actor=gm, entry_uid=parcel.uid, text=f"The label is in {characters[0]}’s handwriting."
    )
    add_secret(actor=gm, entry_uid=parcel.uid, text="It ticks only when nobody is listening.")

    post(actor=gm, text="The customs cutter matches your spin, and asks what you are carrying.")
    for player, character in zip(players, characters, strict=True):
        best = SheetView(player, character).best_skills[0]
        roll_check(actor=player, uid=character.entry.uid, attempt=Attempt(skill=best.key))
    roll_dice(
        actor=gm, expression="2d6+3 # the inspector's patience", manner=Manner(RollKind.PRIVATE)
    )
    hurt = characters[1]
    left = SheetView(gm, hurt).health.maximum // 2
    edit_sheet(actor=gm, uid=hurt.entry.uid, field="health", value=left)
    reveal_secret(actor=gm, uid=handwriting.uid, member_uid=players[0].uid)
    return gm


def _found_the_couriers(gm: Member, players: list[Member]) -> str:
    ana, ben, chloe = players
    uid = found_organization(actor=ana).entry.uid
    edit_charter(actor=ana, uid=uid, field="kind", value="courier_service")
    edit_entry(actor=ben, uid=uid, field="title", value="Eventual Deliveries")
    purpose = "Buy up the mail that everyone else gave up on, and deliver it."
    account = "A numbered account that has never missed a payment"
    proposals = {
        "purpose": [purpose] * 3,
        "patron": ["A shipping magnate with one rival too many", account, account],
        "headquarters": ["The last fuel stop before the charts end"] * 3,
        "reputation": ["Late, but never lost"] * 3,
    }
    for question, texts in proposals.items():
        for player, text in zip(players, texts, strict=True):
            propose_answer(actor=player, uid=uid, question=question, text=text)
    take_suggested_burden(actor=chloe, uid=uid, key="customs_inspector")
    wishes = [(2, 1, 2, 0, 1), (0, 2, 1, 1, 2), (1, 0, 2, 2, 2)]
    for player, appetites in zip(players, wishes, strict=True):
        for interest, appetite in zip(INTERESTS, appetites, strict=True):
            state_wish(actor=player, interest=interest, appetite=appetite)
    for area, rating in {"transport": 3, "intelligence": 3, "workshops": 2, "medicine": 2}.items():
        rate_area(actor=ben, uid=uid, area=area, value=rating)
    approve_charter(actor=gm, uid=uid)
    return uid

"""A campaign of a chosen size, for trying Muster's speed."""

import random
from dataclasses import dataclass
from itertools import cycle

from django.db import transaction

from campaigns.actions.base import action
from campaigns.models import Entry, Event, Member, Visibility
from characters.models import Character
from characters.projections import SheetView
from exchange.casts import gather, roll_character
from organizations.actions.charters import found_organization
from play.actions.checks import roll_check
from play.actions.dice import roll_dice
from play.actions.sessions import start_session
from play.checks import Attempt
from worlds.actions.worlds import keep_world

SIZES = {"usual": 1, "large": 10}
_PLAYERS = ["Ana", "Ben", "Chloe", "Dev", "Edda", "Femi"]
_NOTES, _CHARACTERS, _WORLDS, _LOG_LINES = 300, 100, 100, 20_000
_QUALITIES = ["Silent", "Broken", "Gilded", "Drowned", "Borrowed", "Last", "Hollow", "Northern"]
_THINGS = ["Beacon", "Harbour", "Treaty", "Convoy", "Archive", "Smuggler", "Reactor", "Orchard"]
_DEEDS = ["was sold to", "hides from", "owes money to", "was last seen near", "is watched by"]


@dataclass(frozen=True)
class Generated:
    gm: Member
    players: list[Member]
    characters: list[Character]


@transaction.atomic
def generate_campaign(size: str) -> Generated:
    scale = SIZES[size]
    gm, players = gather(f"Generated campaign ({size})", "starfarer", "demo", _PLAYERS)
    found_organization(actor=players[0])
    characters = [roll_character(player) for player in players]
    for _ in range(_CHARACTERS * scale - len(players)):
        roll_character(gm)
    for number in range(_WORLDS * scale):
        keep_world(actor=gm, seed=f"{gm.campaign.uid}/{number}")
    _add_notes(actor=gm, count=_NOTES * scale)

    start_session(actor=gm)
    rolls = [roll_dice(actor=player, expression="2d6+1") for player in players]
    for player, character in zip(players, characters, strict=True):
        for skill in SheetView(player, character).best_skills:
            rolls.append(
                roll_check(actor=player, uid=character.entry.uid, attempt=Attempt(skill=skill.key))
            )
    _repeat_in_log(actor=gm, events=rolls, until=_LOG_LINES * scale)
    return Generated(gm, players, characters)


@action
def _add_notes(*, actor: Member, count: int) -> None:
    chance = random.Random(count)

    def name() -> str:
        return f"The {chance.choice(_QUALITIES)} {chance.choice(_THINGS)}"

    Entry.objects.bulk_create(
        (
            Entry(
                campaign=actor.campaign,
                kind="note",
                title=f"{name()} {number}",
                body=" ".join(f"{name()} {chance.choice(_DEEDS)} {name()}." for _ in range(20)),
                visibility=Visibility.GM if number % 4 == 0 else Visibility.PLAYERS,
            )
            for number in range(1, count + 1)
        ),
        batch_size=500,
    )


@action
def _repeat_in_log(*, actor: Member, events: list[Event], until: int) -> None:
    """Copies of real rolls, because making each through its action would take many minutes."""
    campaign = actor.campaign
    numbers = range(campaign.last_event_number + 1, until + 1)
    shared = [
        "kind",
        "payload",
        "gm_payload",
        "author_id",
        "subject_id",
        "audience",
        "in_feed",
        "clock",
    ]
    Event.objects.bulk_create(
        (
            Event(campaign=campaign, number=number, **{f: getattr(event, f) for f in shared})
            for number, event in zip(numbers, cycle(events))
        ),
        batch_size=2000,
    )
    campaign.last_event_number += len(numbers)
    campaign.save(update_fields=["last_event_number"])

"""A campaign of a chosen size, for trying Muster's speed."""

import random
from dataclasses import dataclass

from django.db import connection

from accounts.models import name_key
from campaigns.actions.base import action
from campaigns.actions.campaigns import rename_campaign
from campaigns.models import Entry, Event, Link, Member, Visibility
from characters.actions.people import add_person, add_steps
from characters.models import Character
from characters.projections import SheetView
from exchange.casts import gather, roll_character
from organizations.actions.charters import found_organization
from play.actions.checks import roll_check
from play.actions.dice import roll_dice
from play.actions.sessions import start_session
from play.checks import Attempt
from rules.creation import roll_life
from worlds.actions.worlds import keep_world

SIZES = {"usual": 1, "large": 10}
_PLAYERS = ["Ana", "Ben", "Chloe", "Dev", "Edda", "Femi"]
_NOTES, _CHARACTERS, _WORLDS, _LOG_LINES = 300, 100, 100, 20_000
_BATCH = 100
_PARAGRAPHS, _SENTENCES = 4, 5
_QUALITIES = ["Silent", "Broken", "Gilded", "Drowned", "Borrowed", "Last", "Hollow", "Northern"]
_THINGS = ["Beacon", "Harbour", "Treaty", "Convoy", "Archive", "Smuggler", "Reactor", "Orchard"]
_DEEDS = ["was sold to", "hides from", "owes money to", "was last seen near", "is watched by"]


@dataclass(frozen=True)
class Generated:
    gm: Member
    players: list[Member]
    characters: list[Character]


def campaign_name(size: str) -> str:
    return f"Generated campaign ({size})"


def generate_campaign(size: str) -> Generated:
    """In many transactions. In one, each event would leave a version of the campaign's row, and
    every later check of a foreign key would walk past them all. It gets its name once it is whole.
    """
    scale = SIZES[size]
    gm, players = gather("Half-generated campaign", "starfarer", "demo", _PLAYERS)
    found_organization(actor=players[0])
    # The same ones in every campaign, so that their sheets can be compared.
    characters = [roll_character(player, seed=player.name) for player in players]
    for seeds in _batches(_CHARACTERS * scale - len(players)):
        _add_npcs(actor=gm, seeds=seeds)
    for seeds in _batches(_WORLDS * scale):
        _add_worlds(actor=gm, seeds=seeds)
    _add_notes(actor=gm, count=_NOTES * scale)

    start_session(actor=gm)
    rolls = [roll_dice(actor=player, expression="2d6+1") for player in players]
    for player, character in zip(players, characters, strict=True):
        for skill in SheetView(player, character).best_skills:
            rolls.append(
                roll_check(actor=player, uid=character.entry.uid, attempt=Attempt(skill=skill.key))
            )
    _repeat_in_log(actor=gm, events=rolls, until=_LOG_LINES * scale - 1)
    gm.campaign.name = rename_campaign(actor=gm, value=campaign_name(size))
    # Postgres could take a minute to notice the new rows, and meanwhile plan for empty tables.
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return Generated(gm, players, characters)


def _batches(count: int) -> list[range]:
    return [range(count)[start : start + _BATCH] for start in range(0, count, _BATCH)]


@action
def _add_npcs(*, actor: Member, seeds: range) -> None:
    for seed in seeds:
        life = roll_life(actor.campaign.ruleset, seed)
        add_steps(add_person(actor, life.sheet, visibility=Visibility.GM), life.steps)


@action
def _add_worlds(*, actor: Member, seeds: range) -> None:
    for seed in seeds:
        keep_world(actor=actor, seed=f"generated/{seed}")


@action
def _add_notes(*, actor: Member, count: int) -> None:
    """Each paragraph ends in a link to another note. Every fourth note is hidden."""
    chance = random.Random(0)

    def name() -> str:
        return f"The {chance.choice(_QUALITIES)} {chance.choice(_THINGS)}"

    def paragraph(target: Entry) -> str:
        told = (f"{name()} {chance.choice(_DEEDS)} {name()}." for _ in range(_SENTENCES))
        return f"{' '.join(told)} See **[[{target.title}]]**."

    notes = [
        Entry(
            campaign=actor.campaign,
            kind="note",
            title=f"{name()} {number}",
            visibility=Visibility.GM if number % 4 == 0 else Visibility.PLAYERS,
        )
        for number in range(1, count + 1)
    ]
    links = []
    for place, note in enumerate(notes):
        targets = [notes[place - back] for back in range(1, _PARAGRAPHS + 1)]
        note.body = "\n\n".join(map(paragraph, targets))
        links += [Link(source=note, name_key=name_key(each.title), target=each) for each in targets]
    Entry.objects.bulk_create(notes, batch_size=500)
    Link.objects.bulk_create(links, batch_size=2000)


@action
def _repeat_in_log(*, actor: Member, events: list[Event], until: int) -> None:
    """Copies of real rolls, because making each through its action would take many minutes."""
    campaign = actor.campaign
    numbers = range(campaign.last_event_number + 1, until + 1)
    copied = "kind, version, payload, gm_payload, author_id, subject_id, audience, in_feed, clock"
    with connection.cursor() as cursor:
        cursor.execute(
            f"""
            INSERT INTO campaigns_event
                (campaign_id, number, uid, created_at, is_open_in_scene, {copied})
            SELECT campaign_id, place, left(md5(random()::text), 12), now(), false, {copied}
            FROM generate_series(%(first)s::int, %(last)s::int) AS place
            JOIN campaigns_event ON id = (%(ids)s::bigint[])[1 + place %% %(count)s]
            ORDER BY place
            """,
            {
                "first": numbers.start,
                "last": until,
                "ids": [event.pk for event in events],
                "count": len(events),
            },
        )
    campaign.last_event_number += len(numbers)
    campaign.save(update_fields=["last_event_number"])

"""Setting out, and all that a GM changes between the days of a journey."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.actions.entries import add_entry, find_entry
from campaigns.actions.sharing import share_entry
from campaigns.models import Entry, Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from characters.models import Character
from play.actions.journeys.days import dawn, find_under_way, pay
from play.itineraries import JourneyView
from play.models.journeys import Journey, JourneyLeg, Traveller
from rules.rulesets.journeys import Mode
from worlds.courses import plot_course
from worlds.places import road_km

MOST_SUPPLIES = 1_000_000
_MOST_LEGS = 50
_LONGEST_LEG = 1_000_000


@dataclass(frozen=True)
class Route:
    """`place_uids` are the start and then each stop. `typed` has further legs, as "Ford, 20"."""

    place_uids: Sequence[str] = ()
    typed: str = ""


@action
def begin_journey(
    *,
    actor: Member,
    mode: str,
    route: Route,
    traveller_uids: Sequence[str],
    title: str = "",
    supplies: str | int = 0,
    visibility: str = Visibility.PLAYERS,
    with_followers: bool = True,
) -> Journey:
    """Followers who walk in the open with a leader whom everyone sees are shown to everyone."""
    require_gm(actor)
    way = actor.campaign.ruleset.journeys.modes.get(mode)
    if way is None:
        raise ValidationError("Choose one of the ways to travel.")
    legs = _known_legs(actor, way, route.place_uids) + _typed_legs(way, route.typed)
    if not 1 <= len(legs) <= _MOST_LEGS:
        raise ValidationError(f"Choose two places, or type from 1 to {_MOST_LEGS} legs.")
    if not traveller_uids:
        raise ValidationError("Choose at least one traveller.")
    journey = Journey(
        entry=add_entry(actor, "journey", title.strip() or _title(legs[-1]), visibility=visibility),
        mode=mode,
        unit=way.unit,
        supplies=clean_number(supplies or 0, "The number of rations", 0, MOST_SUPPLIES),
    )
    dawn(actor, journey, way)
    for number, leg in enumerate(legs):
        leg.journey, leg.number = journey, number
    JourneyLeg.objects.bulk_create(legs)
    for uid in traveller_uids:
        traveller = Character.objects.finished().find(actor, uid)
        Traveller.objects.get_or_create(journey=journey, character=traveller)
        if with_followers:
            _take_followers(actor, journey, traveller)
    record(actor, "journey.begun", subject=journey.entry)
    return journey


@action
def set_traveller(*, actor: Member, uid: str, character_uid: str, travels: bool) -> None:
    journey = find_under_way(actor, uid)
    character = Character.objects.finished().find(actor, character_uid)
    if travels:
        Traveller.objects.get_or_create(journey=journey, character=character)
    else:
        Traveller.objects.filter(journey=journey, character=character).delete()
    kind = "journey.joined" if travels else "journey.left"
    payload = {"name": str(character)}
    record(actor, kind, payload, subject=journey.entry, counterpart=character.entry, in_feed=False)


@action
def set_supplies(*, actor: Member, uid: str, value: str | int, previous: str | None = None) -> int:
    journey = find_under_way(actor, uid)
    rations = clean_number(value, "The number of rations", 0, MOST_SUPPLIES)
    if is_change(journey.supplies, previous, rations):
        _stock(actor, journey, rations)
    return rations


@action
def buy_supplies(*, actor: Member, uid: str, days: str | int, payer: str = "") -> None:
    """Food for everyone for so many days."""
    journey = find_under_way(actor, uid)
    count, mouths = (
        clean_number(days, "The days of food", 1, 1000),
        JourneyView(actor, journey).counted,
    )
    pay(actor, mouths, payer, count * actor.campaign.ruleset.journeys.ration_price, "Rations")
    _stock(actor, journey, min(MOST_SUPPLIES, journey.supplies + count * len(mouths)))


@action
def end_journey(*, actor: Member, uid: str) -> None:
    journey = find_under_way(actor, uid)
    journey.is_over = True
    journey.save()
    record(actor, "journey.ended", subject=journey.entry)


def _stock(actor: Member, journey: Journey, rations: int) -> None:
    journey.supplies = rations
    journey.save()
    record(actor, "journey.stocked", {"supplies": rations}, subject=journey.entry, in_feed=False)


def _take_followers(actor: Member, journey: Journey, leader: Character) -> None:
    is_in_the_open = journey.entry.visibility == leader.entry.visibility == Visibility.PLAYERS
    for follower in Character.objects.visible_to(actor).filter(leader=leader):
        Traveller.objects.get_or_create(journey=journey, character=follower)
        if is_in_the_open and follower.entry.visibility != Visibility.PLAYERS:
            share_entry(actor=actor, uid=follower.entry.uid, visibility=Visibility.PLAYERS)


def _known_legs(actor: Member, mode: Mode, uids: Sequence[str]) -> list[JourneyLeg]:
    if len(uids) > _MOST_LEGS:
        raise ValidationError(f"A route has at most {_MOST_LEGS} stops.")
    legs = []
    for start, end in pairwise(find_entry(actor, uid) for uid in uids):
        way = _way_between(actor, mode, start, end)
        if not way:
            raise ValidationError(
                f"No way is known from {start} to {end} {mode.name.lower()}. "
                f"Type the leg, as “{end}, 20”."
            )
        legs += [JourneyLeg(place=place, length=length) for place, length in way]
    return legs


def _way_between(actor: Member, mode: Mode, start: Entry, end: Entry) -> list[tuple[Entry, int]]:
    if not mode.between_stars:
        km = road_km(actor, start, end)
        return [(end, km)] if km else []
    course = plot_course(actor, start, end)
    legs = [(leg.end, leg.days) for leg in course.legs] if course else []
    return [*legs[:-1], (end, legs[-1][1])] if legs else []


def _typed_legs(mode: Mode, text: str) -> list[JourneyLeg]:
    legs = []
    for line in filter(str.strip, text.splitlines()):
        name, comma, length = line.rpartition(",")
        if not comma:
            raise ValidationError(
                f"“{line.strip()[:60]}” needs a comma and then its length in {mode.unit}, "
                "as in “The ford, 20”."
            )
        name, length = clean_line(name, "name of a stop", TITLE_LENGTH), length.strip()
        number = length.removesuffix(mode.unit).strip()
        legs.append(
            JourneyLeg(
                name=name, length=clean_number(number, f"The way to {name}", 1, _LONGEST_LEG)
            )
        )
    return legs


def _title(last: JourneyLeg) -> str:
    """It names only a goal that everyone can see."""
    if last.place and last.place.visibility != Visibility.PLAYERS:
        return "Into the unknown"
    return f"To {last.place or last.name}"[:TITLE_LENGTH]

"""Playing a journey, a day at a time."""

from collections import Counter
from collections.abc import Sequence

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, require_gm
from campaigns.models import Member
from characters.actions.changes import change_sheet
from characters.models import Character
from organizations.actions.bookkeeping import change_purse
from organizations.actions.treasury import spend
from organizations.models import Organization
from play.actions.checks import make_check
from play.actions.clock import advance_clock
from play.actions.fights.starting import start_fight
from play.checks import Attempt
from play.itineraries import JourneyView
from play.marches import March
from play.models.fights import Fight
from play.models.journeys import Journey, Traveller
from rules import journeys
from rules.dice import SystemDice
from rules.fights.foes import MOST_IN_A_GROUP, Foes
from rules.rulesets.journeys import Mode
from worlds.tables import Shelf

OWN_PURSES, TREASURY, NOBODY = "", "treasury", "nobody"
_UNCHECKED_QUALITY = 10


@action
def travel_day(
    *,
    actor: Member,
    uid: str,
    day: str | int,
    pace: str = "",
    lodging: str = "",
    payer: str = OWN_PURSES,
    previewed: str | None = None,
) -> None:
    """`day` is the number that the GM saw, so that two GMs cannot play one day twice.

    `previewed` is the `fingerprint` of the lapse that they saw. Nobody dies without it.
    """
    journey = find_under_way(actor, uid)
    if str(day) != str(journey.day):
        raise ValidationError(f"That day has been played. It is day {journey.day} now.")
    march = March(actor, journey, pace, lodging)
    if march.lapse.deaths and previewed != march.lapse.fingerprint:
        raise ValidationError(f"{march.lapse.deaths[0]} would die today. Look the day over again.")
    planned, rules = march.day(), actor.campaign.ruleset.journeys
    pay(actor, march.view.counted, payer, planned.lodging.price, planned.lodging.name)

    foraged = _quality(actor, march.guide, march.foraging) if planned.pace.forages else 0
    found = journeys.rations_found(rules, foraged)
    camp_is_good = not planned.lodging.camp or _quality(actor, march.guide, march.camping) > 0
    today = march.day(camp_is_good=camp_is_good, found=found)
    _log_day(actor, journey, march, today, found, camp_is_good=camp_is_good)
    for traveller in JourneyView(actor, journey).characters:
        _wear(actor, journey, traveller, today)
    seconds = actor.campaign.ruleset.calendar.day_seconds
    advance_clock(actor, 1, "day", seconds, studies=True, travellers=march.beds)

    journey.day += 1
    journey.travelled += today.distance
    journey.supplies, journey.delay_percent = today.supplies, today.delay_percent
    journey.choices = {"pace": march.pace, "lodging": march.lodging}
    journey.is_over = today.arrives
    dawn(actor, journey, march.mode)
    if today.arrives:
        record(actor, "journey.arrived", {"days": journey.day - 1}, subject=journey.entry)


@action
def roll_encounter(*, actor: Member, uid: str) -> None:
    """Whatever the day's own roll said, and in place of it."""
    journey = find_under_way(actor, uid)
    if not _meet(actor, journey, March(actor, journey).mode):
        raise ValidationError("This campaign has no table of encounters. Add one under Tables.")
    journey.save()
    record(actor, "journey.foreseen", subject=journey.entry, only_for=[], in_feed=False)


@action
def fight_encounter(*, actor: Member, uid: str) -> Fight:
    journey = find_under_way(actor, uid)
    known = actor.campaign.ruleset.stock
    foes = [
        Foes(stock=key, count=min(count, MOST_IN_A_GROUP))
        for key, count in journey.encounter.get("foes", ())
        if key in known and count > 0
    ]
    if not foes:
        raise ValidationError("There is nobody to fight today.")
    journey.encounter["foes"] = []
    journey.save()
    party = [each.entry.uid for each in JourneyView(actor, journey).counted]
    return start_fight(actor=actor, name="On the way", foes=foes, party=party)


def find_under_way(actor: Member, uid: str) -> Journey:
    journey = Journey.objects.find(actor, uid)
    require_gm(actor)
    if journey.is_over:
        raise ValidationError(f"{journey} is over.")
    return journey


def dawn(actor: Member, journey: Journey, mode: Mode) -> None:
    """Rolls the coming day's weather, which all can see, and what waits on the way. It saves."""
    journey.weather, journey.severity, journey.encounter = "", 0, {}
    if not journey.is_over:
        if sky := Shelf(actor).roll_for("weather", key=mode.weather or ""):
            journey.weather, journey.severity = sky.text, sky.severity
        if SystemDice().roll(100) <= mode.encounter_percent:
            _meet(actor, journey, mode)
    journey.save()


def pay(actor: Member, mouths: Sequence[Character], payer: str, each: int, what: str) -> None:
    """`payer` is a character's uid, or one of the three above. A leader pays for followers."""
    if not (each and mouths) or payer == NOBODY:
        return
    if payer == TREASURY:
        organization = Organization.objects.of_the_party(actor)
        if organization is None:
            raise ValidationError("The party has no organization to pay.")
        if not spend(actor=actor, uid=organization.entry.uid, amount=each * len(mouths), note=what):
            raise ValidationError(f"{organization} cannot find the money for that.")
        return
    here = {mouth.pk: mouth.entry.uid for mouth in mouths}
    heads = Counter(payer or here.get(mouth.leader_id or 0, mouth.entry.uid) for mouth in mouths)
    for uid, count in heads.items():
        change_purse(actor, Character.objects.find(actor, uid), -each * count)


def _meet(actor: Member, journey: Journey, mode: Mode) -> bool:
    met = Shelf(actor).roll_for("encounter", key=mode.encounters or "")
    if met:
        journey.encounter = {"text": met.text, "foes": list(met.foes)}
    return met is not None


def _quality(actor: Member, guide: Character | None, attempt: Attempt | None) -> int:
    """Of the guide's check, and 0 if it fails or nobody can make it."""
    if attempt is None:
        return _UNCHECKED_QUALITY
    if guide is None:
        return 0
    check = make_check(actor, Character.objects.find(actor, guide.entry.uid), attempt).check
    return max(1, check.quality) if check.success else 0


def _log_day(
    actor: Member,
    journey: Journey,
    march: March,
    today: journeys.Day,
    found: int,
    *,
    camp_is_good: bool,
) -> None:
    payload = {
        "day": journey.day,
        "weather": journey.weather,
        "distance": today.distance / 100,
        "unit": journey.unit,
        "lodging": today.lodging.name,
        "camp": ("good" if camp_is_good else "bad") if today.lodging.camp else "",
        "found": found if today.pace.forages else None,
        "goes_hungry": today.goes_hungry,
        "fatigue": today.fatigue,
    }
    met = {"encounter": journey.encounter.get("text", "")}
    record(actor, "journey.day", payload, gm_payload=met, subject=journey.entry)
    for stop in (march.view.stops[number] for number in today.stops):
        name = {"name": stop.name}
        record(actor, "journey.reached", name, subject=journey.entry, counterpart=stop.place)


def _wear(actor: Member, journey: Journey, traveller: Character, today: journeys.Day) -> None:
    ruleset, before = actor.campaign.ruleset, traveller.sheet
    after = journeys.tired(ruleset, before, today.fatigue)
    weary = journeys.fatigue_of(ruleset, after)
    if after != before:
        payload = {"before": journeys.fatigue_of(ruleset, before), "after": weary}
        change_sheet(actor, traveller, after, "journey.wearied", payload)
    is_miserable = today.goes_hungry or weary >= ruleset.journeys.most_fatigue
    may_desert = traveller.leader_id and is_miserable and not (today.arrives or after.vehicle)
    if may_desert and SystemDice().roll(100) <= ruleset.journeys.followers.desert_percent:
        Traveller.objects.filter(journey=journey, character=traveller).delete()
        name = {"name": str(traveller)}
        record(actor, "journey.deserted", name, subject=journey.entry, counterpart=traveller.entry)

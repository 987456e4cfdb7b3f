"""Letting years pass, and handing on to an heir."""

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, record_access_change, require_gm
from campaigns.actions.sharing import require_manager, who_sees
from campaigns.models import Entry, Member, Visibility
from characters.actions.changes import change_sheet
from characters.actions.families import find_person
from characters.families import FamilyView
from characters.models import Character, StudyPlan
from organizations.actions.memberships import hand_over_places
from play.actions.clock import advance_clock
from play.forecasts import Forecast
from rules.families import bequeath

DIED, STEPPED_DOWN = "died", "stepped_down"


@action
def let_years_pass(*, actor: Member, years: str | int, previewed: str | None = None) -> Forecast:
    """`previewed` is the `fingerprint` of the forecast that the GM agreed to."""
    require_gm(actor)
    forecast = Forecast(actor, years)
    if previewed not in (None, forecast.fingerprint):
        raise ValidationError(
            "Something has changed since that preview, so no time has passed. Look it over again."
        )
    for future in forecast.futures:
        character, passage = future.character, future.passage
        character.save_sheet(passage.sheet)
        if passage.plan.subjects:
            StudyPlan.objects.store(character, passage.plan)
        change = {"before": future.age, "after": passage.sheet.age, "gains": future.gains}
        record(actor, "family.aged", change, subject=character.entry, in_feed=False)
        if passage.comes_of_age:
            record(actor, "family.matured", subject=character.entry)
    advance_clock(actor, forecast.years, "year", actor.campaign.ruleset.calendar.year_seconds)
    return forecast


@action
def retire_character(*, actor: Member, uid: str, fate: str, heir_uid: str = "") -> Character | None:
    """The character leaves their player and the organization. Returns the heir, if there is one."""
    character = find_person(actor, uid)
    require_manager(actor, character.entry)
    if fate not in (DIED, STEPPED_DOWN):
        raise ValidationError({"fate": "Say whether they died or stepped down."})
    if fate == STEPPED_DOWN and character.sheet.dead:
        raise ValidationError({"fate": f"{character} is dead, and cannot step down."})
    heir = _find_heir(actor, character, heir_uid) if heir_uid else None

    if not character.sheet.dead:
        sheet = character.sheet.changed(dead=fate == DIED)
        change_sheet(actor, character, sheet, f"family.{fate}", {"age": sheet.age}, in_feed=True)
    if heir:
        _hand_to_player(actor, character.entry, heir)
        _hand_on_followers(character, heir)
        _hand_on_belongings(actor, character, heir)
        record(actor, "family.succeeded", subject=heir.entry, counterpart=character.entry)
    hand_over_places(actor, character, heir)
    _release(actor, character.entry)
    return heir


def _find_heir(actor: Member, character: Character, uid: str) -> Character:
    heir = find_person(actor, uid)
    if uid not in (person.entry.uid for person in FamilyView(actor, character).heirs):
        problem = f"{heir} cannot inherit. An heir is a living relative whom no other player has."
        raise ValidationError({"heir": problem})
    return heir


def _hand_to_player(actor: Member, leaver: Entry, heir: Character) -> None:
    """The heir of a character whom the whole table knew steps into the open."""
    entry = heir.entry
    if leaver.owner is None:
        return
    saw = who_sees(actor, entry)
    entry.owner = leaver.owner
    if leaver.visibility == Visibility.PLAYERS:
        entry.visibility = Visibility.PLAYERS
    entry.save(update_fields=["owner", "visibility"])
    record(actor, "entry.given", {"name": leaver.owner.name}, subject=entry, in_feed=False)
    record_access_change(actor, saw ^ who_sees(actor, entry))


def _hand_on_followers(leaver: Character, heir: Character) -> None:
    """The heir leaves anyone's service first, so that nobody comes to follow their own follower."""
    heir.leader = None
    heir.save(update_fields=["leader"])
    Character.objects.filter(leader=leaver).update(leader=heir)


def _hand_on_belongings(actor: Member, leaver: Character, heir: Character) -> None:
    ruleset, estate = actor.campaign.ruleset, leaver.sheet
    gear = [(item.name, n) for key, item in ruleset.gear.items() if (n := estate.gear.get(key))]
    payload = {"money": estate.money, "unit": ruleset.money_unit, "gear": gear}
    changes = zip((leaver, heir), bequeath(estate, heir.sheet), strict=True)
    for (character, sheet), kind in zip(changes, ("bequeathed", "inherited"), strict=True):
        change_sheet(actor, character, sheet, f"family.{kind}", payload)


def _release(actor: Member, entry: Entry) -> None:
    """The character becomes the GM's, and their player can still read the sheet."""
    if entry.owner is None:
        return
    if entry.visibility != Visibility.PLAYERS:
        entry.readers.set(entry.reader_ids())
        entry.visibility = Visibility.CHOSEN
    entry.owner = None
    entry.save(update_fields=["owner", "visibility"])
    record(actor, "entry.given", {"name": ""}, subject=entry, in_feed=False)

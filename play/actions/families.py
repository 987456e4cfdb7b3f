"""Handing on to an heir."""

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, record_access_change
from campaigns.actions.sharing import require_manager, who_sees
from campaigns.models import Entry, Member, Visibility
from characters.actions.changes import change_sheet
from characters.actions.families import find_person
from characters.families import FamilyView
from characters.models import Character
from organizations.actions.memberships import hand_over_places
from rules.families import bequeath

DIED, STEPPED_DOWN = "died", "stepped_down"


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

"""What a character does for a god: ceremonies, offerings, and taking a patron."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db.models import F

from campaigns.actions.base import action, record
from campaigns.models import Member
from play.actions.piety.bonds import add_boon, change_sheet_of, find_living, record_bond, save_bond
from play.models.piety import Devotion, Uplift
from play.piety.worshippers import Bond, Worshipper
from rules.dice import SystemDice
from rules.gods import attend_ceremony, roll_piety
from rules.money import in_money
from rules.rulesets.gods import Boon
from worlds.gods import GodView
from worlds.models.gods import Godhead

_HOUR = 3_600


@action
def hold_ceremony(*, actor: Member, god_uid: str, uids: Iterable[str]) -> None:
    """Each who attends gains piety and heart, and may be inspired. A god counts one a day."""
    bonds = [find_living(actor, uid).find_bond(god_uid) for uid in dict.fromkeys(uids)]
    if not bonds:
        raise ValidationError("Choose who attends.")
    for bond in bonds:
        who, rules = bond.worshipper, bond.worshipper.rules.ceremony
        if bond.has_attended:
            raise ValidationError(f"{who} has been to a ceremony of {bond.god} today.")
        attendance = attend_ceremony(rules, bond.rank, SystemDice())
        bond.devotion.ceremony_day = who.today
        save_bond(bond, piety_change=attendance.piety)
        payload = {"piety": attendance.piety, "morale": _lift_morale(who)}
        is_open_to_it = not (bond.devotion.blasphemy or who.why_no_boon)
        if attendance.is_inspired and rules.inspiration and is_open_to_it:
            add_boon(bond, rules.inspiration)
            payload["boon"] = who.rules.boons[rules.inspiration].name
        record_bond(actor, "attended", bond, payload)


def _lift_morale(who: Worshipper) -> str:
    """Returns the name of the condition, if the ruleset has one."""
    rules = who.rules.ceremony
    if not rules.morale:
        return ""
    conditions = who.sheet.conditions
    change_sheet_of(who, conditions=conditions | {rules.morale: conditions.get(rules.morale) or 1})
    until = who.campaign.clock + rules.morale_hours * _HOUR
    Uplift(character=who.character, condition=rules.morale, until=until).save()
    return who.campaign.ruleset.conditions[rules.morale].name


def settle_morale(actor: Member) -> None:
    """A follow-up: what a ceremony did for morale wears off as the clock moves."""
    if not actor.campaign.has_gods:
        return
    lapsed = Uplift.objects.filter(character__entry__campaign=actor.campaign_id).filter(
        until__lte=F("character__entry__campaign__clock")
    )
    for uplift in lapsed.select_related("character__entry"):
        character, sheet = uplift.character, uplift.character.sheet
        kept = {key: level for key, level in sheet.conditions.items() if key != uplift.condition}
        character.save_sheet(sheet.changed(conditions=kept))
        uplift.delete()
        record(actor, "piety.sobered", subject=character.entry, in_feed=False)


def boon_named(who: Worshipper, key: str) -> Boon:
    if key not in who.rules.boons:
        raise ValidationError("Choose a boon.")
    return who.rules.boons[key]


@action
def make_offering(*, actor: Member, uid: str, god_uid: str, boon_key: str) -> None:
    """Pay a boon's price at a shrine. A god takes one offering a day from a character."""
    who = find_living(actor, uid)
    bond, boon = who.find_bond(god_uid), boon_named(who, boon_key)
    if bond.why_no_offering:
        raise ValidationError(bond.why_no_offering)
    if boon.price and who.sheet.money < boon.price:
        price = in_money(boon.price, who.campaign.ruleset.money_unit)
        raise ValidationError(f"That takes {price}; {who} has {who.sheet.money:,}.")
    change_sheet_of(who, money=who.sheet.money - boon.price)
    piety = roll_piety(who.rules.offering_piety, bond.rank, SystemDice())
    bond.devotion.offering_day = who.today
    save_bond(bond, piety_change=piety)
    add_boon(bond, boon_key)
    record_bond(actor, "offered", bond, {"piety": piety, "price": boon.price, "boon": boon.name})


@action
def take_patron(*, actor: Member, uid: str, god_uid: str) -> None:
    """Piety stays with the god that it was earned with."""
    who = find_living(actor, uid)
    bond = who.find_bond(god_uid)
    if bond.is_patron:
        raise ValidationError(f"{bond.god} is the patron of {who} already.")
    _take_off_sheet(who)
    Devotion.objects.filter(character=who.character).update(is_patron=False)
    bond.devotion.is_patron = True
    _put_on_sheet(bond)
    bond.devotion.save()
    record_bond(actor, "pledged", bond, {})


def _take_off_sheet(who: Worshipper) -> None:
    """The god that the sheet names keeps its piety, even if the actor cannot see them."""
    if not who.patron_key:
        return
    heads = Godhead.objects.filter(entry__campaign=who.campaign, key=who.patron_key)
    if head := heads.select_related("entry").first():
        former = who.bond_to(GodView(head.entry, head))
        if former.tracker:
            kept = {"piety": max(0, former.piety)}
            Devotion.objects.update_or_create(kept, character=who.character, god=head.entry)
            change_sheet_of(who, trackers=who.sheet.trackers | {former.tracker: 0})
    others = {k: v for k, v in who.sheet.characteristics.items() if k != who.rules.patron}
    change_sheet_of(who, characteristics=others)


def _put_on_sheet(bond: Bond) -> None:
    who, key = bond.worshipper, bond.god.head.key
    characteristic = who.rules.patron
    if characteristic and key in who.campaign.ruleset.characteristics[characteristic].options:
        change_sheet_of(who, characteristics=who.sheet.characteristics | {characteristic: (key,)})
        if bond.tracker:
            change_sheet_of(who, trackers=who.sheet.trackers | {bond.tracker: bond.devotion.piety})
            bond.devotion.piety = 0

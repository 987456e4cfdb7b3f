"""What the GM decides for a god: blasphemy, penance, rank, piety and free boons."""

from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, is_change, require_gm
from campaigns.models import Member
from play.actions.piety.bonds import MOST_PIETY, add_boon, find_worshipper, record_bond, save_bond
from play.actions.piety.rites import boon_named
from play.piety.worshippers import Bond
from rules.dice import SystemDice
from rules.gods import roll_piety

_LONGEST = 500


def _find_bond(gm: Member, uid: str, god_uid: str) -> Bond:
    bond = find_worshipper(gm, uid).find_bond(god_uid)
    require_gm(gm)
    return bond


@action
def declare_blasphemy(
    *, actor: Member, uid: str, god_uid: str, offence: str, penance: str = ""
) -> None:
    """It costs piety with that god alone, and blocks their boons until the penance is done."""
    bond = _find_bond(actor, uid, god_uid)
    devotion, amount = bond.devotion, bond.worshipper.rules.blasphemy_piety
    devotion.blasphemy = clean_line(offence, "offence", _LONGEST)
    devotion.penance = clean_line(penance, "penance", _LONGEST, required=False)
    devotion.penance = devotion.penance or bond.god.head.penance
    lost = min(bond.piety, roll_piety(amount, bond.rank, SystemDice()))
    save_bond(bond, piety_change=-lost)
    payload = {"offence": devotion.blasphemy, "penance": devotion.penance, "piety": -lost}
    record_bond(actor, "blasphemed", bond, payload)


@action
def accept_penance(*, actor: Member, uid: str, god_uid: str) -> None:
    bond = _find_bond(actor, uid, god_uid)
    if not bond.devotion.blasphemy:
        raise ValidationError(f"{bond.worshipper} owes {bond.god} no penance.")
    bond.devotion.blasphemy = bond.devotion.penance = ""
    save_bond(bond)
    record_bond(actor, "atoned", bond, {})


@action
def grant_boon(*, actor: Member, uid: str, god_uid: str, boon_key: str) -> None:
    """With no offering, though still within the cap."""
    bond = _find_bond(actor, uid, god_uid)
    boon = boon_named(bond.worshipper, boon_key)
    if bond.worshipper.why_no_boon:
        raise ValidationError(bond.worshipper.why_no_boon)
    add_boon(bond, boon_key)
    record_bond(actor, "blessed", bond, {"boon": boon.name})


@action
def edit_devotion(
    *, actor: Member, uid: str, god_uid: str, field: str, value: str, previous: str | None = None
) -> int:
    """Save its piety or its rank."""
    bond = _find_bond(actor, uid, god_uid)
    if field == "piety":
        number = clean_number(value, "Piety", 0, MOST_PIETY)
        if is_change(bond.piety, previous, number):
            payload = {"before": bond.piety, "after": number}
            save_bond(bond, piety_change=number - bond.piety)
            record_bond(actor, "set", bond, payload, in_feed=False)
    elif field == "rank":
        number = clean_number(value, "The rank", 0, len(bond.worshipper.rules.ranks) - 1)
        if is_change(bond.rank, previous, number):
            bond.devotion.rank = number
            save_bond(bond)
            record_bond(actor, "ranked", bond, {"rank": bond.rank_name})
    else:
        raise ValidationError("A devotion’s fields are piety, rank.")
    return number

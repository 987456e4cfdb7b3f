"""Gaining an asset, changing its sheet, and what befalls it."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError

from accounts.text import clean_number
from campaigns.actions.base import action, is_change, record, record_access_change, require_gm
from campaigns.actions.entries import add_entry, require_editor
from campaigns.actions.sharing import trash_entry, who_sees
from campaigns.models import Member, Visibility
from organizations.assets import AssetView, find_owner, full_hull, require_runner
from organizations.models import Asset, AssetKind, Condition, CrewPlace, Organization
from rules.rulesets import Ruleset

LARGEST_MODIFIER = 100


@action
def add_asset(
    *,
    actor: Member,
    uid: str,
    title: str,
    kind: str = AssetKind.GEAR,
    area: str = "",
    stock: str = "",
    modifier: str | int = 0,
    skills: Iterable[str] | None = None,
    body: str = "",
    is_looted: bool = False,
    is_hidden: bool = False,
) -> Asset:
    """Add one that was gained in play. Without `skills`, it helps those of its area."""
    organization, ruleset = find_owner(actor, uid), actor.campaign.ruleset
    require_runner(actor, organization)
    if is_hidden:
        require_gm(actor)
    asset = Asset(organization=organization)
    for field, value in {"kind": kind, "area": area, "stock": stock, "modifier": modifier}.items():
        setattr(asset, field, _clean(ruleset, field, value))
    if skills is None:
        skills = ruleset.organization.areas[area].skills if area else ()
    asset.skills = [_clean_skill(ruleset, skill) for skill in dict.fromkeys(skills)]
    access = {"visibility": Visibility.GM} if is_hidden else _access_in(organization)
    asset.entry = add_entry(actor, "asset", title, body=body, **access)
    asset.save()
    record(actor, "asset.looted" if is_looted else "asset.gained", subject=asset.entry)
    return asset


def unlock_assets(actor: Member, organization: Organization) -> None:
    """Bring into being what the ratings unlock, for an action that approves or raises them.

    Each comes once, even if it has since been lost, given away or put in the trash.
    """
    rules = actor.campaign.ruleset.organization
    _withdraw_unpaid(actor, organization)
    had = set(Asset.objects.filter(unlocked_by=organization).values_list("unlock", flat=True))
    due = [
        (key, rating, about, unlock)
        for key, area in rules.areas.items()
        for rating, unlocked in sorted(area.assets.items())
        for position, about in enumerate(unlocked)
        if rating <= organization.ratings.get(key, 0)
        and (unlock := f"{key}.{rating}.{position}") not in had
    ]
    for key, rating, about, unlock in due:
        access = _access_in(organization)
        asset = Asset.objects.create(
            entry=add_entry(actor, "asset", about.name, body=about.description, **access),
            organization=organization,
            kind=about.kind,
            area=key,
            stock=about.stock or "",
            modifier=rules.asset_modifier(about, rating),
            skills=list(about.skills or rules.areas[key].skills),
            unlocked_by=organization,
            unlock=unlock,
        )
        record(actor, "asset.unlocked", subject=asset.entry, in_feed=False)


def _withdraw_unpaid(actor: Member, organization: Organization) -> None:
    """What a lowered rating no longer buys goes to the trash, and can be bought anew."""
    at_hand = Asset.objects.visible_to(actor).filter(organization=organization, is_lost=False)
    for asset in at_hand.filter(unlocked_by=organization) if actor.is_gm else ():
        area, rating, _ = asset.unlock.split(".")
        is_in_the_rules = area in actor.campaign.ruleset.organization.areas
        if is_in_the_rules and organization.ratings.get(area, 0) < int(rating):
            asset.unlocked_by, asset.unlock = None, ""
            _vacate(asset)
            trash_entry(actor=actor, uid=asset.entry.uid)


@action
def edit_asset(
    *, actor: Member, uid: str, field: str, value: str | int, previous: str | None = None
) -> str | int:
    """Save its kind, area, stock sheet, modifier or hull."""
    asset, ruleset = _find_editable(actor, uid), actor.campaign.ruleset
    if field == "hull":
        return _set_hull(actor, asset, value, previous)
    after = _clean(ruleset, field, value)
    before = getattr(asset, field)
    if is_change(before, previous, after):
        setattr(asset, field, after)
        _fit_hull_to_condition(ruleset, asset)
        asset.save()
        change = {"field": field, "before": str(before), "after": str(after)}
        record(actor, "asset.edited", change, subject=asset.entry, in_feed=False)
    return after


@action
def set_asset_skill(*, actor: Member, uid: str, skill: str, helps: bool) -> None:
    asset, ruleset = _find_editable(actor, uid), actor.campaign.ruleset
    if helps != (_clean_skill(ruleset, skill) in asset.skills):
        others = [each for each in asset.skills if each != skill]
        asset.skills = [*others, skill] if helps else others
        asset.save(update_fields=["skills"])
        change = {"skill": ruleset.skills[skill].name, "helps": helps}
        record(actor, "asset.refitted", change, subject=asset.entry, in_feed=False)


@action
def set_condition(*, actor: Member, uid: str, condition: str) -> None:
    """Damage, disable or repair it."""
    asset = _find_editable(actor, uid)
    _require_at_hand(asset)
    if condition not in Condition.values:
        raise ValidationError("An asset is sound, damaged or disabled.")
    if condition != asset.condition or (condition == Condition.SOUND and asset.hull_damage):
        asset.condition, asset.hull_damage = condition, 0
        _fit_hull_to_condition(actor.campaign.ruleset, asset)
        asset.save()
        record(actor, "asset.condition", {"condition": condition}, subject=asset.entry)


@action
def set_lost(*, actor: Member, uid: str, is_lost: bool) -> None:
    """Lose it, or recover it in the condition in which it was lost."""
    asset = _find_editable(actor, uid)
    if asset.is_lost != is_lost:
        asset.is_lost = is_lost
        _vacate(asset)
        record(actor, "asset.lost" if is_lost else "asset.recovered", subject=asset.entry)


@action
def move_asset(*, actor: Member, uid: str, to_uid: str, is_looted: bool = False) -> Asset:
    """Those who run its owner may give it away; so only a GM lets the party loot a faction.

    It becomes as visible as the new owner's other assets.
    """
    asset = _find_editable(actor, uid)
    giver = AssetView(actor, asset).organization
    if not (actor.is_gm or (giver and giver.is_run_by(actor))):
        raise PermissionDenied("Only those who run its organization can give it away.")
    taker, entry = Organization.objects.find(actor, to_uid), asset.entry
    if taker.pk == asset.organization_id:
        raise ValidationError(f"{asset} already belongs to {taker}.")
    if not actor.is_gm:
        _require_at_hand(asset)
    saw, was_open = who_sees(actor, entry), entry.visibility == Visibility.PLAYERS
    if giver:
        # The asset may pass out of sight, so this line hangs on the one that had it.
        told = None if was_open and giver.is_party else saw & _who_lists_assets(actor, giver)
        news = {"name": entry.title, "is_looted": is_looted}
        record(actor, "asset.gone", news, subject=giver.entry, only_for=told)
    for field, value in _access_in(taker).items():
        setattr(entry, field, value)
    entry.save(update_fields=["visibility", "owner", "is_communal"])
    entry.readers.clear()
    asset.organization, asset.is_lost = taker, False
    _vacate(asset)
    record(actor, "asset.looted" if is_looted else "asset.received", subject=entry)
    record_access_change(actor, saw ^ who_sees(actor, entry))
    return asset


def _find_editable(actor: Member, uid: str) -> Asset:
    asset = Asset.objects.find(actor, uid)
    require_editor(actor, asset.entry)
    return asset


def _require_at_hand(asset: Asset) -> None:
    if asset.is_lost:
        raise ValidationError(f"{asset} is lost. Recover it first.")


def _vacate(asset: Asset) -> None:
    asset.holder = None
    asset.save()
    CrewPlace.objects.filter(asset=asset).delete()


def _access_in(organization: Organization) -> dict[str, Any]:
    """The party's assets are everyone's. Those of others are for whoever runs them."""
    entry = organization.entry
    if organization.is_party and entry.visibility == Visibility.PLAYERS:
        return {"visibility": Visibility.PLAYERS, "owner": None, "is_communal": True}
    return {"visibility": Visibility.GM, "owner": entry.owner, "is_communal": False}


def _who_lists_assets(actor: Member, organization: Organization) -> set[int]:
    readers = who_sees(actor, organization.entry)
    return readers if organization.is_party else readers & {organization.entry.owner_id}


def _set_hull(actor: Member, asset: Asset, value: str | int, previous: str | None) -> int:
    full = full_hull(actor.campaign.ruleset, asset)
    if not full:
        raise ValidationError(f"{asset} has no hull. Give it a vehicle's stock sheet first.")
    _require_at_hand(asset)
    before, hull = max(full - asset.hull_damage, 0), clean_number(value, "The hull", 0, full)
    if is_change(before, previous, hull):
        asset.hull_damage, asset.condition = full - hull, _condition_at(hull, full)
        asset.save()
        change = {"before": before, "after": hull, "condition": asset.condition}
        record(actor, "asset.hull", change, subject=asset.entry)
    return hull


def _condition_at(hull: int, full: int) -> Condition:
    if hull <= 0:
        return Condition.DISABLED
    return Condition.DAMAGED if hull <= full // 2 else Condition.SOUND


def _fit_hull_to_condition(ruleset: Ruleset, asset: Asset) -> None:
    full = full_hull(ruleset, asset)
    if _condition_at(full - asset.hull_damage, full) != asset.condition:
        hulls: dict[str, int] = {Condition.SOUND: full, Condition.DAMAGED: full // 2}
        asset.hull_damage = full - hulls.get(asset.condition, 0)


def _clean(ruleset: Ruleset, field: str, value: str | int) -> str | int:
    if field == "modifier":
        return clean_number(value, "The modifier", 0, LARGEST_MODIFIER)
    choices = {
        "kind": AssetKind.values,
        "area": ["", *ruleset.organization.areas],
        "stock": ["", *ruleset.stock],
    }
    if field not in choices:
        raise ValidationError("An asset's fields are kind, area, stock, modifier and hull.")
    if value not in choices[field]:
        raise ValidationError({field: f"Choose the {field} from the list."})
    return value


def _clean_skill(ruleset: Ruleset, skill: str) -> str:
    if skill not in ruleset.skills:
        raise ValidationError("Choose a skill from the list.")
    return skill

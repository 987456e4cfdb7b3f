"""Who holds an asset, and who is at its stations."""

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record
from campaigns.models import Member
from characters.actions.sheets import find_playable
from organizations.assets import AssetView, crew_of, is_open, serving, stations_of
from organizations.models import Asset, CrewPlace, Membership


@action
def requisition(*, actor: Member, uid: str, character_uid: str) -> None:
    asset, member = _asset_and_member(actor, uid, character_uid)
    if asset.holder_id == member.character_id:
        return
    if serving().filter(organization=asset.organization_id, character=asset.holder_id).exists():
        holder = AssetView(actor, asset).holder
        raise ValidationError(
            f"{holder} has {asset}, and must return it first."
            if holder
            else f"{asset} is not to be had just now. Ask the GM."
        )
    asset.holder = member.character
    asset.save(update_fields=["holder"])
    _record(actor, "asset.requisitioned", asset, member)


@action
def return_asset(*, actor: Member, uid: str, character_uid: str) -> None:
    asset, member = _asset_and_member(actor, uid, character_uid)
    if asset.holder_id == member.character_id:
        asset.holder = None
        asset.save(update_fields=["holder"])
        _record(actor, "asset.returned", asset, member)


@action
def take_station(*, actor: Member, uid: str, station: str, character_uid: str) -> None:
    """They leave any other station of the same craft."""
    asset, member = _asset_and_member(actor, uid, character_uid)
    stations = stations_of(actor.campaign.ruleset, asset)
    if station not in stations:
        raise ValidationError(f"{asset} has no such station.")
    name = stations[station].name
    if place := crew_of(asset).filter(station=station).first():
        if place.character_id == member.character_id:
            return
        is_known = crew_of(asset, actor).filter(pk=place.pk).exists()
        raise ValidationError(
            f"{place.character} is at the {name} station, and must leave it first."
            if is_known
            else f"The {name} station is not to be had just now. Ask the GM."
        )
    places = CrewPlace.objects.filter(asset=asset)
    (places.filter(station=station) | places.filter(character=member.character)).delete()
    CrewPlace.objects.create(asset=asset, station=station, character=member.character)
    _record(actor, "asset.crewed", asset, member, station=name)


@action
def leave_station(*, actor: Member, uid: str, character_uid: str) -> None:
    asset, member = _asset_and_member(actor, uid, character_uid)
    if CrewPlace.objects.filter(asset=asset, character=member.character).delete()[0]:
        _record(actor, "asset.uncrewed", asset, member)


def _asset_and_member(actor: Member, uid: str, character_uid: str) -> tuple[Asset, Membership]:
    asset, character = Asset.objects.find(actor, uid), find_playable(actor, character_uid)
    if asset.is_lost:
        raise ValidationError(f"{asset} is lost. Recover it first.")
    member = serving(actor).filter(organization=asset.organization_id, character=character).first()
    if member is None:
        raise ValidationError(
            f"{asset} is only for living members of the organization that has it."
        )
    return asset, member


def _record(actor: Member, kind: str, asset: Asset, member: Membership, **details: str) -> None:
    """The line shows a membership, so unless that is open, only its player reads it."""
    entry = member.character.entry
    player = [entry.owner] if entry.owner else []
    told = [
        each.pk
        for each in player
        if Membership.objects.visible_to(each).filter(pk=member.pk).exists()
        and Asset.objects.visible_to(each).filter(pk=asset.pk).exists()
    ]
    payload = {"character": entry.title, **details}
    record(actor, kind, payload, subject=asset.entry, only_for=None if is_open(member) else told)

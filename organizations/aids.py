"""The modifiers that a character's organizations lend to a check."""

from dataclasses import dataclass

from campaigns.models import Member, Visibility
from characters.models import Character
from organizations.assets import assets_with, is_open, serving, shows_assets_to, stations_of
from organizations.charters import Charter
from organizations.models import Asset, Condition, CrewPlace, Membership


@dataclass(frozen=True)
class Aid:
    """Naming one that is not `is_open` would give away a hidden asset or a secret membership."""

    key: str
    name: str
    modifier: int
    is_open: bool


@dataclass(frozen=True)
class Aids:
    """A check takes at most one of each. The strongest come first."""

    assets: list[Aid]
    areas: list[Aid]


def aids_for(viewer: Member, character: Character, skill: str | None) -> Aids:
    known = serving(viewer).filter(character=character).select_related("organization__entry")
    memberships = {each.organization_id: each for each in (known.order_by("pk") if skill else [])}
    if not (skill and memberships):
        return Aids([], [])
    for membership in memberships.values():
        membership.character = character
    assets = [
        _asset_aid(asset, memberships[asset.organization_id])
        for asset in assets_with(viewer, character)
        if asset.modifier_now and skill in _skills_helped(viewer, asset, character)
    ]
    areas = [aid for each in memberships.values() for aid in _area_aids(viewer, each, skill)]
    return Aids(_strongest_first(assets), _strongest_first(areas))


def _skills_helped(viewer: Member, asset: Asset, character: Character) -> set[str]:
    stations = stations_of(viewer.campaign.ruleset, asset)
    places = CrewPlace.objects.filter(asset=asset, character=character, station__in=stations)
    return {*asset.skills, *(stations[place.station].skill for place in places)}


def _asset_aid(asset: Asset, membership: Membership) -> Aid:
    name = f"{asset} (damaged)" if asset.condition == Condition.DAMAGED else str(asset)
    is_in_sight = asset.entry.visibility == Visibility.PLAYERS
    return Aid(asset.entry.uid, name, asset.modifier_now, is_in_sight and is_open(membership))


def _area_aids(viewer: Member, membership: Membership, skill: str) -> list[Aid]:
    """An open charter gives none, or its points could be moved before each roll."""
    organization, rules = membership.organization, viewer.campaign.ruleset.organization
    if not (organization.is_approved and shows_assets_to(organization, viewer)):
        return []
    charter = Charter(viewer, organization)
    return [
        Aid(
            f"{organization.entry.uid}.{key}",
            f"{area.name} of {organization}",
            modifier,
            is_open(membership),
        )
        for key, area in rules.areas.items()
        if skill in area.skills and (modifier := rules.area_modifier(charter.rating(key)))
    ]


def _strongest_first(aids: list[Aid]) -> list[Aid]:
    return sorted(aids, key=lambda aid: -aid.modifier)

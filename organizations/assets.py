"""An asset's sheet, and who has it, as one viewer may see them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404

from campaigns.models import Entry, Member, Visibility
from characters.models import Character
from organizations.models import Asset, CrewPlace, Membership, Organization
from rules import sheets
from rules.rulesets import Ruleset
from rules.rulesets.stock import Station, Stock


@dataclass(frozen=True)
class Seat:
    """A crew station. `is_mine` says whether the viewer plays whoever is at it."""

    key: str
    name: str
    skill: str
    skill_name: str
    crew: Entry | None
    is_mine: bool


def shows_assets_to(organization: Organization, viewer: Member) -> bool:
    return organization.is_party or organization.is_run_by(viewer)


def find_owner(viewer: Member, uid: str) -> Organization:
    """An organization whose assets the viewer may list."""
    organization = Organization.objects.find(viewer, uid)
    if not shows_assets_to(organization, viewer):
        raise Http404
    return organization


def require_runner(member: Member, organization: Organization) -> None:
    if not organization.is_run_by(member):
        raise PermissionDenied(f"Only those who run {organization} can do that.")


def serving(viewer: Member | None = None) -> QuerySet[Membership]:
    """The memberships of the living. Whoever dies or leaves lets go of what they had.

    Without a viewer it includes hidden ones, for an action that must not give a thing twice.
    """
    known = Membership.objects.visible_to(viewer) if viewer else Membership.objects.all()
    living = known.exclude(character__stored_sheet__contains={"dead": True})
    return living.filter(character__entry__trashed_at=None)


def members_of(viewer: Member, organization_id: int) -> dict[int, Entry]:
    """The entries of its serving members, by id and in order of name."""
    members = serving(viewer).filter(organization=organization_id).values("character")
    entries = Entry.objects.visible_to(viewer).filter(pk__in=members).without_bodies()
    return {entry.pk: entry for entry in entries.by_title()}


def crew_of(asset: Asset, viewer: Member | None = None) -> QuerySet[CrewPlace]:
    members = serving(viewer).filter(organization=asset.organization_id).values("character")
    return CrewPlace.objects.filter(asset=asset, character__in=members)


def assets_with(viewer: Member, character: Character) -> list[Asset]:
    """Those that a character holds or crews."""
    owners = serving(viewer).filter(character=character).values("organization")
    assets = Asset.objects.visible_to(viewer).filter(organization__in=owners)
    places = CrewPlace.objects.filter(asset=OuterRef("pk"), character=character)
    return list(assets.filter(Q(holder=character) | Q(Exists(places))).by_title())


def is_open(membership: Membership) -> bool:
    """Whether the whole table may know what this member does with the organization's means."""
    entries = (membership.organization.entry, membership.character.entry)
    is_in_sight = all(entry.visibility == Visibility.PLAYERS for entry in entries)
    return is_in_sight and membership.organization.is_party and not membership.is_secret


def stations_of(ruleset: Ruleset, asset: Asset) -> dict[str, Station]:
    """Those of its stock sheet. A craft without any has one for each skill that it helps."""
    if not asset.is_crewed:
        return {}
    if (stock := ruleset.stock.get(asset.stock)) and stock.stations:
        return stock.stations
    known = [key for key in asset.skills if key in ruleset.skills]
    return {key: Station(name=ruleset.skills[key].name, skill=key) for key in known}


def full_hull(ruleset: Ruleset, asset: Asset) -> int:
    """0 for an asset that has no hull to count."""
    if not (asset.is_crewed and asset.stock in ruleset.stock):
        return 0
    return sheets.health(ruleset, sheets.stock_sheet(ruleset, asset.stock)).maximum


class AssetView:
    """A list passes the `members_of` its organization, to save each view a query."""

    def __init__(
        self, viewer: Member, asset: Asset, members: Mapping[int, Entry] | None = None
    ) -> None:
        self._viewer, self._asset, self._given_members = viewer, asset, members
        self.ruleset = viewer.campaign.ruleset
        self.entry = asset.entry
        self.kind, self.kind_name = asset.kind, asset.get_kind_display()
        self.condition, self.is_lost = asset.condition, asset.is_lost
        self.modifier, self.modifier_now = asset.modifier, asset.modifier_now
        self.area_key, self.area = asset.area, self.ruleset.organization.areas.get(asset.area)
        self.stock_key = asset.stock
        self.stock: Stock | None = self.ruleset.stock.get(asset.stock)
        self.can_edit = asset.entry.is_editable_by(viewer)

    @cached_property
    def organization(self) -> Organization | None:
        """None if the viewer has been shown the asset, but not whose it is."""
        known = Organization.objects.visible_to(self._viewer)
        owner = known.filter(pk=self._asset.organization_id).first()
        return owner if owner and shows_assets_to(owner, self._viewer) else None

    @cached_property
    def skills(self) -> list[tuple[str, str]]:
        known = self.ruleset.skills
        return [(key, known[key].name) for key in self._asset.skills if key in known]

    @cached_property
    def full_hull(self) -> int:
        return full_hull(self.ruleset, self._asset)

    @property
    def hull(self) -> int:
        return max(self.full_hull - self._asset.hull_damage, 0)

    @property
    def figures(self) -> list[tuple[str, int]]:
        """The attributes and skill levels of its stock sheet."""
        if not self.stock:
            return []
        ruleset, sheet = self.ruleset, sheets.stock_sheet(self.ruleset, self.stock_key)
        return [
            *((ruleset.attributes[key].name, n) for key, n in self.stock.attributes.items()),
            *(
                (ruleset.skills[key].name, sheets.skill_level(ruleset, sheet, key))
                for key in self.stock.skills
            ),
        ]

    @property
    def holder(self) -> Entry | None:
        return self._members.get(self._asset.holder_id) if self._asset.holder_id else None

    @property
    def can_return(self) -> bool:
        return self.holder is not None and self.holder.is_editable_by(self._viewer)

    @cached_property
    def takers(self) -> list[Entry]:
        """The viewer's characters that could requisition or crew it."""
        if self.is_lost:
            return []
        return [entry for entry in self._members.values() if entry.is_editable_by(self._viewer)]

    @cached_property
    def seats(self) -> list[Seat]:
        stations = stations_of(self.ruleset, self._asset)
        if not stations:
            return []
        places = CrewPlace.objects.filter(asset=self._asset, character__in=list(self._members))
        crew = {place.station: self._members[place.character_id] for place in places}
        return [
            Seat(
                key,
                station.name,
                station.skill,
                self.ruleset.skill_or_power(station.skill).name,
                crew.get(key),
                key in crew and crew[key].is_editable_by(self._viewer),
            )
            for key, station in stations.items()
        ]

    @property
    def seats_taken(self) -> int:
        return sum(seat.crew is not None for seat in self.seats)

    @cached_property
    def _members(self) -> Mapping[int, Entry]:
        if self._given_members is None:
            return members_of(self._viewer, self._asset.organization_id)
        return self._given_members

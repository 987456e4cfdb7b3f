from typing import Any, Literal, Self

from ninja import Query, Router

from campaigns.models import Member
from exchange.api.door import Call
from exchange.api.entry_shapes import Entry, EntrySummary, particulars, summaries
from exchange.api.paging import Page, Paging, pager_for
from exchange.api.shapes import Answer, EntryRef
from exchange.api.sheet_shapes import Rating
from organizations import models
from organizations.assets import shows_assets_to
from organizations.charters import Charter
from organizations.memberships import view_memberships
from organizations.treasury import Books

router = Router(tags=["Organizations"])


class OrganizationSummary(EntrySummary):
    run_by: Literal["party", "player", "gm"]
    """The party's own, one player's house, or a faction."""
    is_approved: bool


class Membership(Answer):
    character: EntryRef
    is_secret: bool


class Asset(EntryRef):
    asset_kind: str
    """Such as `ship`, `base` or `specialist`."""
    condition: str
    """`sound`, `damaged` or `disabled`."""
    is_lost: bool


class Holdings(Answer):
    areas: dict[str, Rating]
    """What its charter has bought, by the rules' keys."""
    assets: list[Asset]
    money_unit: str
    balance: int | None
    """Null if it keeps a level of wealth instead."""
    wealth: str | None
    """The name of that level, or null if it counts its money."""

    @classmethod
    def of(cls, viewer: Member, organization: models.Organization) -> Self:
        books = Books(viewer, organization)
        assets = models.Asset.objects.visible_to(viewer).filter(organization=organization)
        return cls(
            areas={
                each.key: Rating(name=each.area.name, value=each.rating)
                for each in books.charter.holdings
            },
            assets=[
                Asset(
                    **dict(EntryRef.of(asset.entry)),
                    asset_kind=asset.kind,
                    condition=asset.condition,
                    is_lost=asset.is_lost,
                )
                for asset in assets.by_title()
            ],
            money_unit=viewer.campaign.ruleset.money_unit,
            balance=None if books.treasury.is_abstract else books.balance,
            wealth=books.level_name if books.treasury.is_abstract else None,
        )


class Organization(OrganizationSummary, Entry):
    organization_kind: str | None
    """Such as “Trading company”."""
    purpose: str
    patron: str
    headquarters: str
    reputation: str
    memberships: list[Membership]
    holdings: Holdings | None
    """Null unless it is the party's, or you run it."""


@router.get("/organizations", response=Page[OrganizationSummary])
def list_organizations(request: Call, paging: Query[Paging]) -> dict[str, Any]:
    """The organizations that you can see, by name."""
    viewer, pager = request.viewer, pager_for(request.viewer, paging)
    visible = models.Organization.objects.visible_to(viewer).by_title()
    rows = pager.alphabetically(visible, "entry__title", "entry__uid")
    entries = summaries(viewer, [row.entry for row in rows])
    return pager.page(
        [OrganizationSummary(**e, **_standing(row)) for e, row in zip(entries, rows, strict=True)]
    )


@router.get("/organizations/{slug:uid}", response=Organization)
def get_organization(request: Call, uid: str) -> Organization:
    """An organization, with its charter, its members and what it owns."""
    viewer = request.viewer
    row = models.Organization.objects.find(viewer, uid)
    kind = Charter(viewer, row).kind
    return Organization(
        **particulars(viewer, row.entry),
        **_standing(row),
        organization_kind=kind.name if kind else None,
        purpose=row.purpose,
        patron=row.patron,
        headquarters=row.headquarters,
        reputation=row.reputation,
        memberships=[
            Membership(character=EntryRef.of(each.character.entry), is_secret=each.is_secret)
            for each in view_memberships(viewer, organization=row)
        ],
        holdings=Holdings.of(viewer, row) if shows_assets_to(row, viewer) else None,
    )


def _standing(row: models.Organization) -> dict[str, Any]:
    run_by = "party" if row.is_party else "player" if row.is_house else "gm"
    return {"run_by": run_by, "is_approved": row.is_approved}

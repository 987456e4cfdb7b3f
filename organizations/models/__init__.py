from organizations.models.assets import Asset, AssetKind, Condition, CrewPlace
from organizations.models.brief import Appetite, HookNote, WishList
from organizations.models.burdens import Burden
from organizations.models.contracts import Contract
from organizations.models.memberships import Membership
from organizations.models.organizations import Organization
from organizations.models.rivals import RivalOptions
from organizations.models.roster import Memorial, Recruit, Retainer, Vacancy
from organizations.models.teams import Post, Team
from organizations.models.treasury import LedgerRow, Treasury
from organizations.models.votes import Answer

__all__ = [
    "Answer",
    "Appetite",
    "Asset",
    "AssetKind",
    "Burden",
    "Condition",
    "Contract",
    "CrewPlace",
    "HookNote",
    "LedgerRow",
    "Membership",
    "Memorial",
    "Organization",
    "Post",
    "Recruit",
    "Retainer",
    "RivalOptions",
    "Team",
    "Treasury",
    "Vacancy",
    "WishList",
]

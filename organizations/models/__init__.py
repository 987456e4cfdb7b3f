from organizations.models.assets import Asset, AssetKind, Condition, CrewPlace
from organizations.models.brief import Appetite, HookNote, WishList
from organizations.models.burdens import Burden
from organizations.models.memberships import Membership
from organizations.models.organizations import Organization
from organizations.models.votes import Answer

__all__ = [
    "Answer",
    "Appetite",
    "Asset",
    "AssetKind",
    "Burden",
    "Condition",
    "CrewPlace",
    "HookNote",
    "Membership",
    "Organization",
    "WishList",
]

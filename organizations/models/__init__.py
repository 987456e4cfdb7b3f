from organizations.models.assets import Asset, AssetKind, Condition, CrewPlace
from organizations.models.memberships import Membership
from organizations.models.organizations import Organization

__all__ = ["Asset", "AssetKind", "Condition", "CrewPlace", "Membership", "Organization"]

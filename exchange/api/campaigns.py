from typing import Any, Self

from ninja import Query, Router

from campaigns.models import Member as MemberRow
from exchange.api.door import Call, memberships
from exchange.api.paging import Page, Pager, Paging, pager_for
from exchange.api.shapes import Answer, GameTime, MemberRef

outside = Router(tags=["Campaigns"])
router = Router(tags=["Campaigns"])


class Me(Answer):
    username: str
    token_name: str
    can_write: bool


class Member(MemberRef):
    role: str
    """`gm`, `player` or `spectator`."""
    has_joined: bool
    """False for a seat that nobody has claimed yet."""

    @classmethod
    def of(cls, member: MemberRow) -> Self:
        return cls(
            uid=member.uid, name=member.name, role=member.role, has_joined=not member.is_seat
        )


class Campaign(Answer):
    uid: str
    name: str
    url: str
    """The path of its home page."""
    rules_name: str
    rules_revision: int
    """It rises whenever the rules change."""
    game_time: GameTime
    me: Member
    sees_odds: bool
    """False if the GM hides the odds from you."""

    @classmethod
    def of(cls, viewer: MemberRow) -> Self:
        campaign = viewer.campaign
        return cls(
            uid=campaign.uid,
            name=campaign.name,
            url=campaign.get_absolute_url(),
            rules_name=campaign.ruleset.name,
            rules_revision=campaign.revision_number,
            game_time=GameTime.of(campaign, campaign.clock),
            me=Member.of(viewer),
            sees_odds=viewer.sees_odds,
        )


@outside.get("/me", response=Me)
def get_me(request: Call) -> Me:
    """Whose token this is, and what it may do."""
    token = request.token
    return Me(username=token.user.username, token_name=token.name, can_write=token.can_write)


@outside.get("/campaigns", response=Page[Campaign])
def list_campaigns(request: Call, paging: Query[Paging]) -> dict[str, Any]:
    """The campaigns that you are in, by name."""
    pager = Pager(paging, "name", reader=str(request.token.user_id))
    mine = pager.alphabetically(memberships(request.token), "campaign__name", "campaign__uid")
    return pager.page([Campaign.of(viewer) for viewer in mine])


@router.get("", response=Campaign)
def get_campaign(request: Call) -> Campaign:
    """One campaign, and your place in it."""
    return Campaign.of(request.viewer)


@router.get("/members", response=Page[Member])
def list_members(request: Call, paging: Query[Paging]) -> dict[str, Any]:
    """Everyone at the table, by name."""
    pager = pager_for(request.viewer, paging)
    members = pager.alphabetically(MemberRow.objects.visible_to(request.viewer), "name", "uid")
    return pager.page([Member.of(member) for member in members])

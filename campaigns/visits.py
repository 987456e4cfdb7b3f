"""Who is looking at a campaign, for pages and live sockets alike."""

from dataclasses import dataclass

from django.contrib.sessions.backends.base import SessionBase

from accounts.models import User
from campaigns.models import Member


@dataclass(frozen=True)
class Visit:
    member: Member
    viewer: Member
    """Whose eyes the gate uses: the member's own, or those that a GM has borrowed."""

    @property
    def is_preview(self) -> bool:
        return self.viewer != self.member


def find_visit(user: User, session: SessionBase, campaign_uid: str) -> Visit | None:
    member = (
        Member.objects.select_related("campaign")
        .filter(user=user, campaign__uid=campaign_uid, is_active=True)
        .first()
    )
    if member is None:
        return None
    borrowed = session.get(preview_key(campaign_uid)) if member.is_gm else None
    others = Member.objects.visible_to(member).select_related("campaign")
    return Visit(member, (borrowed and others.filter(uid=borrowed).first()) or member)


def preview_key(campaign_uid: str) -> str:
    return f"view_as:{campaign_uid}"

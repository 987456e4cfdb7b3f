"""Who leads each team, and what the log may say of it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.actions.base import record
from campaigns.models import Entry, Member, Visibility
from organizations.models import Membership, Organization, Post, Team


def settle_command(actor: Member) -> None:
    """A follow-up: put the first fit member of each team in command, and log any change."""
    teams = Team.objects.filter(campaign=actor.campaign)
    if not teams.exists():
        return
    chains: dict[int, list[Post]] = defaultdict(list)
    for post in Post.objects.filter(campaign=actor.campaign).in_order():
        chains[post.team_id].append(post)
    for team in teams.select_related("organization__entry").order_by("pk"):
        chain = chains[team.pk]
        heir = next((post for post in chain if _can_command(team, post)), None)
        if team.leader_id != (heir.character.pk if heir else None):
            _hand_over(actor, team, chain, heir)


def is_known_to_team(organization: Organization, membership: Membership) -> bool:
    """Whether all who see its teams see this member. If not, their command would betray them."""
    entry = membership.character.entry
    if organization.is_party:
        return entry.visibility == Visibility.PLAYERS and not membership.is_secret
    head = organization.entry.owner_id
    if head is None or head == entry.owner_id:
        return True
    is_seen = entry.visibility == Visibility.PLAYERS or head in entry.reader_ids()
    return is_seen and not membership.is_secret


def require_runner(member: Member, organization: Organization) -> None:
    if not organization.is_run_by(member):
        raise PermissionDenied(f"Only those who run {organization} can do that.")


def record_inside(
    actor: Member,
    kind: str,
    organization: Organization,
    payload: Mapping[str, Any] | None = None,
    *,
    about: Membership | Entry | None = None,
    in_feed: bool = True,
) -> None:
    """Log for those who see the organization's teams, and also see what it is `about`."""
    home = organization.entry
    subject = about.character.entry if isinstance(about, Membership) else about or home
    audiences = [
        entry.reader_ids() for entry in (home, subject) if entry.visibility != Visibility.PLAYERS
    ]
    if not organization.is_party:
        audiences.append(_owner_of(home))
    if isinstance(about, Membership) and about.is_secret:
        audiences.append(_owner_of(subject))
    only_for = set.intersection(*audiences) if audiences else None
    record(actor, kind, payload, subject=subject, only_for=only_for, in_feed=in_feed)


def _owner_of(entry: Entry) -> set[int]:
    return {entry.owner_id} if entry.owner_id else set()


def _can_command(team: Team, post: Post) -> bool:
    is_there = not post.character.entry.trashed_at and not post.character.sheet.dead
    return is_there and is_known_to_team(team.organization, post.membership)


def _hand_over(actor: Member, team: Team, chain: list[Post], heir: Post | None) -> None:
    former = next((post for post in chain if post.character.pk == team.leader_id), None)
    payload = {"team": team.name, "why": _why(team, former)}
    team.leader = heir.character if heir else None
    team.save(update_fields=["leader"])
    if heir:
        payload["title"] = heir.title
        record_inside(actor, "team.command", team.organization, payload, about=heir.membership)
    else:
        record_inside(actor, "team.leaderless", team.organization, payload)


def _why(team: Team, former: Post | None) -> str:
    """The line does not name the last leader, who may be hidden by the time it is read."""
    if team.leader_id is None or (former and _can_command(team, former)):
        return ""
    return "fell" if former and former.character.sheet.dead else "left"

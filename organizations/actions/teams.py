"""Forming teams and ordering them. Who then leads is worked out in `command`."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.db.models import Max
from django.shortcuts import get_object_or_404

from accounts.text import clean_line, clean_lines
from campaigns.actions.base import action, is_change
from campaigns.actions.entries import find_entry
from campaigns.models import Member
from organizations.actions.command import record_inside, require_runner
from organizations.models import Membership, Organization, Post, Team
from organizations.models.teams import NAME_LENGTH, open_to

_MOST_TEAMS = 30
_MOST_POSTS = 50


def find_run(actor: Member, uid: str) -> Organization:
    organization = get_object_or_404(open_to(actor), entry__uid=uid)
    require_runner(actor, organization)
    return organization


@action
def form_team(*, actor: Member, uid: str, name: str) -> Team:
    organization = find_run(actor, uid)
    if Team.objects.filter(organization=organization).count() >= _MOST_TEAMS:
        raise ValidationError(f"An organization can have {_MOST_TEAMS} teams at most.")
    team = Team(campaign=actor.campaign, organization=organization)
    team.name = _unused_name(team, name)
    team.save()
    record_inside(actor, "team.formed", organization, {"team": team.name})
    return team


@action
def edit_team(
    *, actor: Member, uid: str, field: str, value: str, previous: str | None = None
) -> str:
    """Save its name, its place (an entry's uid), or its whereabouts in words."""
    team = _find_team(actor, uid)
    if field not in _TEAM_EDITS:
        raise ValidationError(f"A team's fields are {', '.join(_TEAM_EDITS)}.")
    return _TEAM_EDITS[field](actor, team, value, previous)


@action
def disband_team(*, actor: Member, uid: str) -> None:
    """Its members stay in the organization."""
    team = _find_team(actor, uid)
    record_inside(actor, "team.disbanded", team.organization, {"team": team.name})
    Post.objects.filter(team=team).delete()
    team.delete()


@action
def assign_member(*, actor: Member, uid: str, character_uid: str, title: str = "") -> Post:
    """Add a member to the end of a team's chain, taking them out of any other team."""
    team = _find_team(actor, uid)
    if not character_uid:
        raise ValidationError(f"Choose who joins {team}.")
    members = Membership.objects.visible_to(actor).filter(organization=team.organization)
    membership = get_object_or_404(members, character__entry__uid=character_uid)
    if membership.character.sheet.dead:
        raise ValidationError(f"{membership.character} is dead, and cannot join a team.")
    if Post.objects.filter(team=team, membership=membership).exists():
        raise ValidationError(f"{membership.character} is in {team} already.")
    return add_post(actor, team, membership, title)


def add_post(actor: Member, team: Team, membership: Membership, title: str) -> Post:
    """For an action that has checked that the actor may do this."""
    if Post.objects.visible_to(actor).filter(team=team).count() >= _MOST_POSTS:
        raise ValidationError(f"A team can have {_MOST_POSTS} members at most. Form another.")
    Post.objects.filter(membership=membership).delete()
    last = Post.objects.filter(team=team).aggregate(last=Max("position"))["last"] or 0
    post = Post.objects.create(
        campaign=actor.campaign,
        team=team,
        membership=membership,
        title=clean_line(title, "title", NAME_LENGTH, required=False),
        position=last + 1,
    )
    _record_post(actor, "team.joined", post)
    return post


@action
def edit_post(
    *, actor: Member, uid: str, field: str, value: str, previous: str | None = None
) -> str:
    """Save its title, or its superior (the uid of a post further up the chain)."""
    post = _find_post(actor, uid)
    if field == "title":
        before, after = post.title, clean_line(value, "title", NAME_LENGTH, required=False)
        post.title = after
    elif field == "superior":
        seniors = {senior.uid: senior for senior in _seniors(actor, post)}
        before = next((key for key, each in seniors.items() if each.pk == post.superior_id), "")
        after = clean_lines(value)
        if after and after not in seniors:
            raise ValidationError(f"{post.character} must answer to someone further up the chain.")
        post.superior = seniors.get(after)
    else:
        raise ValidationError("A post's fields are title, superior.")
    if is_change(before, previous, after):
        post.save(update_fields=[field])
        _record_post(actor, "team.reposted", post, in_feed=False)
    return after


@action
def promote_post(*, actor: Member, uid: str) -> None:
    """Swap places with the one above in the chain of command."""
    post = _find_post(actor, uid)
    if not (seniors := _seniors(actor, post)):
        raise ValidationError(f"{post.character} is first in the chain already.")
    above = seniors[-1]
    post.position, above.position = above.position, post.position
    if post.superior_id == above.pk:
        post.superior_id = above.superior_id
    Post.objects.bulk_update([post, above], ["position", "superior"])
    _record_post(actor, "team.promoted", post, in_feed=False)


@action
def relieve_post(*, actor: Member, uid: str) -> None:
    post = _find_post(actor, uid)
    _record_post(actor, "team.left", post)
    Post.objects.filter(superior=post).update(superior=post.superior_id)
    post.delete()


def _find_team(actor: Member, uid: str) -> Team:
    team = Team.objects.find(actor, uid)
    require_runner(actor, team.organization)
    return team


def _find_post(actor: Member, uid: str) -> Post:
    post = Post.objects.find(actor, uid)
    require_runner(actor, post.team.organization)
    return post


def _seniors(actor: Member, post: Post) -> list[Post]:
    return list(Post.objects.visible_to(actor).filter(team=post.team, position__lt=post.position))


def _record_post(actor: Member, kind: str, post: Post, *, in_feed: bool = True) -> None:
    team, payload = post.team, {"team": post.team.name, "title": post.title}
    record_inside(actor, kind, team.organization, payload, about=post.membership, in_feed=in_feed)


def _unused_name(team: Team, typed: str) -> str:
    name = clean_line(typed, "name", NAME_LENGTH)
    others = Team.objects.filter(organization=team.organization).exclude(uid=team.uid)
    if others.filter(name__iexact=name).exists():
        raise ValidationError(f"{team.organization} has a team called {name} already.")
    return name


def _rename(actor: Member, team: Team, value: str, previous: str | None) -> str:
    before, team.name = team.name, _unused_name(team, value)
    if is_change(before, previous, team.name):
        team.save(update_fields=["name"])
        payload = {"before": before, "team": team.name}
        record_inside(actor, "team.renamed", team.organization, payload, in_feed=False)
    return team.name


def _send_to(actor: Member, team: Team, value: str, previous: str | None) -> str:
    before, uid = team.place_seen_by(actor), clean_lines(value)
    if is_change(before.uid if before else "", previous, uid):
        team.place = find_entry(actor, uid) if uid else None
        team.save(update_fields=["place"])
        kind = "team.moved" if team.place else "team.departed"
        record_inside(actor, kind, team.organization, {"team": team.name}, about=team.place)
    return uid


def _locate(actor: Member, team: Team, value: str, previous: str | None) -> str:
    words = clean_line(value, "place", 200, required=False)
    if is_change(team.whereabouts, previous, words):
        team.whereabouts = words
        team.save(update_fields=["whereabouts"])
        payload = {"team": team.name, "words": words}
        record_inside(actor, "team.located", team.organization, payload, in_feed=bool(words))
    return words


_TEAM_EDITS: dict[str, Callable[[Member, Team, str, str | None], str]] = {
    "name": _rename,
    "place": _send_to,
    "whereabouts": _locate,
}

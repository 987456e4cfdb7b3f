"""A GM's shelf of pitches, and the ballot that turns one of them into a campaign.

There is no campaign to lock or log in yet, so these lock the pitches or the ballot instead.
"""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.actions import create_account
from accounts.models import User
from accounts.text import clean_line, clean_lines, clean_number
from campaigns.actions.base import record
from campaigns.actions.campaigns import create_campaign
from campaigns.actions.invitations import LONGEST_DAYS
from campaigns.actions.notes import write_note
from campaigns.models import Ballot, Campaign, Member, Pitch, Ranking, Role, Visibility
from campaigns.models.members import new_token
from campaigns.models.pitches import TITLE_LENGTH, TONE_LENGTH
from rules.rulesets import shipped_ruleset_ids

MOST_PITCHES = 6
PREMISE_LENGTH = 4000
BALLOT_CLOSED = "This ballot has closed, or its link has expired or been revoked. Ask your GM."


@transaction.atomic
def save_pitch(
    *, user: User, title: str, premise: str, ruleset_id: str, tone: str = "", uid: str = ""
) -> Pitch:
    """Write a new pitch, or with `uid` rewrite one."""
    pitch = _lock_pitch(user, uid) if uid else Pitch(author=user)
    if ruleset_id not in shipped_ruleset_ids():
        raise ValidationError({"ruleset_id": "Choose one of the rulesets in the list."})
    pitch.title = clean_line(title, "title", TITLE_LENGTH)
    pitch.premise = _clean_premise(premise)
    pitch.tone = clean_line(tone, "tone", TONE_LENGTH, required=False)
    pitch.ruleset_id = ruleset_id
    pitch.save()
    return pitch


@transaction.atomic
def set_pitch_trashed(*, user: User, uid: str, is_trashed: bool) -> None:
    pitch = _lock_pitch(user, uid)
    if pitch.ballots.undecided().exists():
        raise ValidationError(f"{pitch} is on a ballot. Close that or call it off first.")
    pitch.trashed_at = timezone.now() if is_trashed else None
    pitch.save(update_fields=["trashed_at"])


@transaction.atomic
def open_ballot(*, user: User, pitch_uids: Collection[str], days: int = 7) -> Ballot:
    pitches = [_lock_pitch(user, uid) for uid in sorted(set(pitch_uids))]
    for pitch in pitches:
        if not Pitch.objects.on_the_shelf().filter(pk=pitch.pk).exists():
            raise ValidationError(f"{pitch} is on another ballot now, or in the trash.")
    if not 2 <= len(pitches) <= MOST_PITCHES:
        raise ValidationError(f"A ballot takes 2 to {MOST_PITCHES} pitches, not {len(pitches)}.")
    ballot = Ballot.objects.create(author=user, expires_at=_expiry(days))
    ballot.pitches.set(pitches)
    return ballot


@transaction.atomic
def revoke_link(*, user: User, uid: str) -> None:
    ballot = _lock_ballot(user, uid)
    ballot.expires_at = timezone.now()
    ballot.save(update_fields=["expires_at"])


@transaction.atomic
def renew_link(*, user: User, uid: str, days: int = 7) -> None:
    """The old link stays dead."""
    ballot = _lock_ballot(user, uid)
    ballot.token, ballot.expires_at = new_token(), _expiry(days)
    ballot.save(update_fields=["token", "expires_at"])


@transaction.atomic
def rank_pitches(*, token: str, user: User, places: Mapping[str, int | str]) -> Ranking:
    """`places` are by the uid of the pitch. They replace this user's earlier ones."""
    ballot = Ballot.objects.open_to(user).select_for_update(no_key=True).filter(token=token).first()
    if ballot is None:
        raise ValidationError(BALLOT_CLOSED)
    if ballot.author_id == user.pk:
        raise ValidationError("This is your own ballot. You have your say when you close it.")
    pitches = ballot.pitches.all()
    cleaned = {
        pitch.uid: clean_number(places.get(pitch.uid, ""), f"The place of {pitch}", 1, len(pitches))
        for pitch in pitches
    }
    return ballot.rankings.update_or_create(voter=user, defaults={"places": cleaned})[0]


@transaction.atomic
def rank_as_newcomer(
    *, token: str, name: str, password: str, places: Mapping[str, int | str]
) -> User:
    user = create_account(name=name, password=password)
    rank_pitches(token=token, user=user, places=places)
    return user


@transaction.atomic
def strike_ranking(*, user: User, uid: str, ranking_uid: str) -> None:
    """For someone who should not have had the link, or who has dropped out."""
    get_object_or_404(_lock_ballot(user, uid).rankings, uid=ranking_uid).delete()


@transaction.atomic
def call_off_ballot(*, user: User, uid: str) -> None:
    _close(_lock_ballot(user, uid), winner=None)


@transaction.atomic
def close_ballot(*, user: User, uid: str, pitch_uid: str) -> Campaign:
    """Make a campaign of one pitch, whichever the GM says, with everyone who ranked in it."""
    ballot = _lock_ballot(user, uid)
    pitch = get_object_or_404(ballot.pitches, uid=pitch_uid)
    gm = create_campaign(user=user, name=pitch.title, ruleset=pitch.ruleset)
    body = f"{pitch.premise}\n\n**Tone:** {pitch.tone}" if pitch.tone else pitch.premise
    write_note(actor=gm, title="The premise", body=body, visibility=Visibility.PLAYERS)
    for ranking in ballot.rankings.select_related("voter"):
        player = Member.objects.create(
            campaign=gm.campaign, user=ranking.voter, name=ranking.voter.username, role=Role.PLAYER
        )
        record(player, "member.joined", {"role": player.get_role_display()})
    pitch.campaign = gm.campaign
    pitch.save(update_fields=["campaign"])
    _close(ballot, winner=pitch)
    return gm.campaign


def _close(ballot: Ballot, winner: Pitch | None) -> None:
    ballot.winner, ballot.closed_at = winner, timezone.now()
    ballot.save(update_fields=["winner", "closed_at"])


def _lock_pitch(user: User, uid: str) -> Pitch:
    unplayed = Pitch.objects.written_by(user).filter(campaign=None)
    return get_object_or_404(unplayed.select_for_update(no_key=True), uid=uid)


def _lock_ballot(user: User, uid: str) -> Ballot:
    ballot = get_object_or_404(Ballot.objects.held_by(user).select_for_update(no_key=True), uid=uid)
    if ballot.closed_at:
        raise ValidationError("This ballot has closed already.")
    return ballot


def _expiry(days: int) -> datetime:
    return timezone.now() + timedelta(days=clean_number(days, "Days", 1, LONGEST_DAYS))


def _clean_premise(text: str) -> str:
    premise = clean_lines(text).strip()
    if not premise:
        raise ValidationError({"premise": "The premise cannot be blank."})
    if len(premise) > PREMISE_LENGTH:
        limit = f"The premise can be {PREMISE_LENGTH:,} characters at most"
        raise ValidationError({"premise": f"{limit}; this is {len(premise):,}."})
    return premise

import datetime
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line
from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import add_entry
from campaigns.models import Member, Visibility
from characters.actions.lending import return_loans
from characters.actions.sheets import renew_points
from play.actions.advancement.sessions import reward_session
from play.actions.calls import close_all_calls
from play.actions.recaps import write_recap
from play.actions.showings import put_away
from play.models import GameSession
from play.models.screen import Showing

TITLE_LENGTH = 100


@dataclass(frozen=True)
class Plan:
    """All of it is told to the players."""

    title: str = ""
    day: datetime.date | None = None
    hour: datetime.time | None = None


def find_session(viewer: Member, uid: str) -> GameSession:
    return get_object_or_404(GameSession.objects.visible_to(viewer), uid=uid)


@action
def plan_session(*, actor: Member, plan: Plan, notes: str = "") -> GameSession:
    """The notes become a note that only GMs see."""
    require_gm(actor)
    session = GameSession(campaign=actor.campaign)
    _apply(plan, session)
    subject = session.title or (f"the session of {plan.day:%d %B %Y}" if plan.day else "a session")
    session.notes = add_entry(
        actor, "note", f"Notes for {subject}", body=notes, visibility=Visibility.GM
    )
    session.save()
    _announce(actor, "session.planned", session)
    return session


@action
def change_plan(*, actor: Member, uid: str, plan: Plan) -> GameSession:
    require_gm(actor)
    session = find_session(actor, uid)
    _apply(plan, session)
    session.save()
    _announce(actor, "session.replanned", session)
    return session


@action
def call_off_session(*, actor: Member, uid: str) -> None:
    """Its notes stay."""
    require_gm(actor)
    session = find_session(actor, uid)
    if session.number:
        raise ValidationError(f"{session} has begun, so it cannot be called off.")
    _announce(actor, "session.called_off", session)
    session.delete()


@action
def start_session(*, actor: Member, uid: str = "") -> GameSession:
    """That planned session, or with no `uid` the soonest, or else a new one."""
    require_gm(actor)
    if running := GameSession.objects.running(actor):
        raise ValidationError(f"{running} is still running.")
    sessions = GameSession.objects.visible_to(actor)
    session = find_session(actor, uid) if uid else sessions.planned().first()
    session = session or GameSession(campaign=actor.campaign)
    if session.number:
        raise ValidationError(f"{session} has been played already.")
    session.number = sessions.started().count() + 1
    session.opening = record(actor, "session.started", {"number": session.number})
    session.save()
    renew_points(actor=actor)
    return session


@action
def end_session(*, actor: Member) -> GameSession:
    require_gm(actor)
    session = GameSession.objects.running(actor)
    if session is None:
        raise ValidationError("No session is running.")
    close_all_calls(actor)
    for showing in Showing.objects.visible_to(actor).held_up():
        put_away(actor=actor, uid=showing.uid)
    reward_session(actor, session)
    return_loans(actor)
    session.closing = record(actor, "session.ended", {"number": session.number})
    session.save(update_fields=["closing"])
    write_recap(actor, session)
    return session


@action
def renew_between_sessions(*, actor: Member) -> None:
    """Give spent points back because the GM says so."""
    renew_points(actor=actor)
    record(actor, "session.renewed")


def _apply(plan: Plan, session: GameSession) -> None:
    if plan.hour and not plan.day:
        raise ValidationError({"day": "A time needs a date."})
    session.title = clean_line(plan.title, "title", TITLE_LENGTH, required=False)
    session.day, session.hour = plan.day, plan.hour


def _announce(actor: Member, kind: str, session: GameSession) -> None:
    day, hour = session.day, session.hour
    when = f"{day:%A} {day.day} {day:%B}" if day else ""
    payload = {"title": session.title, "when": f"{when}, {hour:%H:%M}" if hour else when}
    record(actor, kind, payload, in_feed=not session.number)

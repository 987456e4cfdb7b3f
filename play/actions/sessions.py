from django.core.exceptions import ValidationError
from django.utils import timezone

from campaigns.actions.base import action, record, require_gm
from campaigns.models import Member
from characters.actions.lending import return_loans
from characters.actions.sheets import renew_points
from play.actions.advancement.sessions import reward_session
from play.models import GameSession


@action
def start_session(*, actor: Member) -> GameSession:
    require_gm(actor)
    if running := GameSession.objects.running(actor):
        raise ValidationError(f"{running} is still running.")
    number = GameSession.objects.visible_to(actor).count() + 1
    session = GameSession.objects.create(campaign=actor.campaign, number=number)
    record(actor, "session.started", {"number": number})
    renew_points(actor=actor)
    return session


@action
def end_session(*, actor: Member) -> GameSession:
    require_gm(actor)
    session = GameSession.objects.running(actor)
    if session is None:
        raise ValidationError("No session is running.")
    session.ended_at = timezone.now()
    session.save(update_fields=["ended_at"])
    record(actor, "session.ended", {"number": session.number})
    reward_session(actor, session)
    return_loans(actor)
    return session


@action
def renew_between_sessions(*, actor: Member) -> None:
    """Give spent points back because the GM says so."""
    renew_points(actor=actor)
    record(actor, "session.renewed")

"""A recap is a note that only GMs see until it is published."""

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import add_entry, edit_entry
from campaigns.actions.sharing import share_entry
from campaigns.models import Entry, Member, Visibility
from play.models import GameSession
from play.recaps import draft_recap, names_withdrawn


def write_recap(actor: Member, session: GameSession) -> None:
    """For an action in which a GM has ended the session."""
    session.recap = add_entry(
        actor,
        "note",
        f"Recap of {session.heading}",
        body=draft_recap(actor.campaign, session),
        visibility=Visibility.GM,
        tags=["recap"],
    )
    session.save(update_fields=["recap"])
    record(actor, "session.drafted", subject=session.recap, in_feed=False)


@action
def redraft_recap(*, actor: Member, uid: str) -> None:
    """From the log as the table sees it now. The note's history keeps what it replaces."""
    session, recap = _ended(actor, uid)
    if recap is None:
        write_recap(actor, session)
    elif recap.visibility == Visibility.PLAYERS:
        raise ValidationError("The recap is published. Edit it instead.")
    else:
        body = draft_recap(actor.campaign, session)
        edit_entry(actor=actor, uid=recap.uid, field="body", value=body)
        record(actor, "session.drafted", subject=recap, in_feed=False)


@action
def publish_recap(*, actor: Member, uid: str) -> None:
    session, recap = _ended(actor, uid)
    if recap is None:
        raise ValidationError("The recap is in the trash. Put it back, or draft another.")
    if names := names_withdrawn(actor, session, recap.body):
        raise ValidationError(
            f"The recap names {', '.join(names)}, which the players can no longer all see. "
            "Take that out, or draft it again."
        )
    share_entry(actor=actor, uid=recap.uid, visibility=Visibility.PLAYERS)


def _ended(actor: Member, uid: str) -> tuple[GameSession, Entry | None]:
    require_gm(actor)
    session = get_object_or_404(GameSession.objects.visible_to(actor), uid=uid)
    if session.closing_id is None:
        raise ValidationError("A recap is drafted when its session ends.")
    return session, Entry.objects.visible_to(actor).filter(pk=session.recap_id or 0).first()

"""Play by post: numbered turns, the orders given in them, and each player's private result."""

import logging
from datetime import datetime
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404
from django.utils import timezone

from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.actions.members import find_member
from campaigns.actions.sharing import who_sees
from campaigns.models import Event, Member, Role
from play.actions.scenes import find_running
from play.models.scenes import Orders, SceneTurn, Secrecy
from play.scenes.post_text import clean_post, roll_inline
from play.scenes.turns import awaited, players_of

_logger = logging.getLogger(__name__)


class TurnClosed(ValidationError):
    def __init__(self, turn: SceneTurn) -> None:
        super().__init__(f"{turn} has closed already.")


@action
def open_turn(
    *,
    actor: Member,
    uid: str,
    prompt: str = "",
    secrecy: str = Secrecy.TOGETHER,
    deadline: datetime | None = None,
    closes_when_ready: bool = False,
) -> SceneTurn:
    """`uid` is the scene's."""
    scene = find_running(actor, uid)
    require_gm(actor)
    if secrecy not in Secrecy.values:
        raise ValidationError("Choose who reads the orders.")
    last = SceneTurn.objects.filter(scene=scene).order_by("number").last()
    if last and not last.closed_at:
        raise ValidationError(f"{last} is still open. Close it first.")
    if not players_of(scene):
        raise ValidationError(f"Nobody in {scene} has a player to give orders. Add to its cast.")
    turn = SceneTurn.objects.create(
        campaign=actor.campaign,
        scene=scene,
        number=last.number + 1 if last else 1,
        prompt=clean_post(prompt, "question", required=False),
        secrecy=secrecy,
        deadline=_clean_deadline(deadline),
        closes_when_ready=closes_when_ready,
    )
    _record(actor, "orders.called", turn, text=turn.prompt, deadline=_stamp(turn.deadline))
    return turn


@action
def move_deadline(*, actor: Member, uid: str, deadline: datetime | None) -> None:
    turn = _find_open(actor, uid)
    require_gm(actor)
    turn.deadline = _clean_deadline(deadline)
    turn.save(update_fields=["deadline"])
    _record(actor, "orders.rescheduled", turn, deadline=_stamp(turn.deadline))


@action
def give_orders(*, actor: Member, uid: str, value: str, previous: str | None = None) -> str:
    """They can be changed until the turn closes. The others learn only that they are in."""
    turn = _find_open(actor, uid)
    if actor not in players_of(turn.scene):
        raise PermissionDenied("Only the players of this scene's cast give orders.")
    if turn.is_overdue:
        raise ValidationError(f"The deadline for {str(turn).lower()} has passed.")
    text = clean_post(value, "order")
    orders, is_new = Orders.objects.get_or_create(turn=turn, author=actor, defaults={"text": text})
    if is_new:
        _record(actor, "orders.given", turn, in_feed=False)
    elif is_change(orders.text, previous, text):
        orders.text = text
        orders.save(update_fields=["text"])
        _record(actor, "orders.changed", turn, only_for=[actor.pk], in_feed=False)
    if turn.closes_when_ready and not awaited(turn):
        _close(actor, turn, "ready")
    return text


@action
def close_turn(*, actor: Member, uid: str) -> None:
    turn = _find_open(actor, uid)
    require_gm(actor)
    _close(actor, turn, "gm")


@action
def send_result(*, actor: Member, uid: str, member_uid: str, text: str) -> Event:
    """Tell one player what came of a turn."""
    turn = SceneTurn.objects.find(actor, uid)
    require_gm(actor)
    reader = find_member(actor, member_uid)
    if reader.pk not in who_sees(actor, turn.scene.entry):
        raise ValidationError(f"{reader} is not in {turn.scene}, and could not read it.")
    text = clean_post(text, "result")
    result: dict[str, Any] = {
        "text": text,
        "rolls": roll_inline(text, {}),
        "to": reader.name,
        "reader": reader.uid,
    }
    return _record(actor, "orders.answered", turn, only_for=[reader.pk], **result)


def close_overdue_turns() -> None:
    """For the task queue. Each closes in the name of one of its campaign's GMs."""
    overdue = SceneTurn.objects.open().filter(
        deadline__lte=timezone.now(), scene__entry__trashed_at=None
    )
    for turn in overdue:
        gms = Member.objects.filter(campaign=turn.campaign_id, role=Role.GM, is_active=True)
        if gm := gms.order_by("pk").first():
            try:
                _close_if_overdue(actor=gm, uid=turn.uid)
            except (TurnClosed, Http404):
                continue  # Someone closed it or threw it away in the meantime.
            except Exception:
                _logger.exception("A turn could not be closed. The others go on.")


@action
def _close_if_overdue(*, actor: Member, uid: str) -> None:
    turn = _find_open(actor, uid)
    if turn.is_overdue:
        _close(actor, turn, "deadline")


def _close(actor: Member, turn: SceneTurn, why: str) -> None:
    missing = [member.name for member in awaited(turn)]
    turn.closed_at = timezone.now()
    turn.save(update_fields=["closed_at"])
    _record(actor, "orders.closed", turn, why=why, missing=missing)
    for orders in Orders.objects.filter(turn=turn).select_related("author").order_by("pk"):
        author = orders.author
        author.campaign = actor.campaign
        only_for = None if turn.secrecy == Secrecy.TOGETHER else [author.pk]
        _record(author, "orders.opened", turn, only_for=only_for, text=orders.text)


def _find_open(actor: Member, uid: str) -> SceneTurn:
    turn = SceneTurn.objects.find(actor, uid)
    if turn.closed_at:
        raise TurnClosed(turn)
    return turn


def _clean_deadline(deadline: datetime | None) -> datetime | None:
    if deadline and deadline <= timezone.now():
        raise ValidationError({"deadline": "That deadline has passed already. Choose a later one."})
    return deadline


def _stamp(moment: datetime | None) -> str:
    return moment.isoformat() if moment else ""


def _record(
    actor: Member,
    kind: str,
    turn: SceneTurn,
    *,
    only_for: list[int] | None = None,
    in_feed: bool = True,
    **details: object,
) -> Event:
    payload = {"turn": turn.number, **details}
    return record(actor, kind, payload, scene=turn.scene.entry, only_for=only_for, in_feed=in_feed)

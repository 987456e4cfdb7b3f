"""What every write has in common: the lock, the permission checks and the log."""

from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import connection, transaction
from django.shortcuts import get_object_or_404
from django.utils.module_loading import import_string
from django.utils.text import Truncator

from accounts.text import clean_lines
from campaigns.models import Campaign, Entry, Event, Member, Visibility
from rules import RulesError

NOTIFY_CHANNEL = "muster_log"

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_campaign_in_action: ContextVar[int | None] = ContextVar("campaign_in_action", default=None)


class Stale(ValidationError):
    """A save was based on a value that someone else has replaced since."""

    def __init__(self, current: str) -> None:
        super().__init__(f"Someone else has just changed this to “{Truncator(current).chars(60)}”.")
        self.current = current


def action(write: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Run a write in one transaction, under its campaign's lock.

    The write takes `actor` by keyword, and gets that member and `actor.campaign` as they are
    once the lock is held. It raises ValidationError for bad input, PermissionDenied for the
    wrong role, and Http404 for what is missing or hidden.

    Then each of `settings.FOLLOW_UPS` is called with the actor, in the same transaction. An
    action that another has called leaves them to that one.
    """

    @wraps(write)
    def followed_up(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        actor = cast(Member, kwargs["actor"])
        outer = _campaign_in_action.set(actor.campaign_id)
        try:
            result = write(*args, **kwargs)
        finally:
            _campaign_in_action.reset(outer)
        if outer.old_value != actor.campaign_id:
            for follow_up in settings.FOLLOW_UPS:
                import_string(follow_up)(actor)
        return result

    return log_only_action(followed_up)


def log_only_action(write: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """An `action` that adds to the log and changes nothing else, so nothing can follow from it."""

    @wraps(write)
    def locked(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        caller = cast(Member, kwargs["actor"])
        with transaction.atomic():
            campaign = lock_campaign(caller.campaign_id)
            actor = get_object_or_404(Member, pk=caller.pk, is_active=True)
            actor.campaign = campaign
            kwargs["actor"] = actor
            try:
                return write(*args, **kwargs)
            except RulesError as error:
                raise ValidationError(str(error)) from error

    return locked


def lock_campaign(campaign_id: int) -> Campaign:
    return Campaign.objects.select_for_update(no_key=True).get(pk=campaign_id)


def require_gm(member: Member) -> None:
    if not member.is_gm:
        raise PermissionDenied("Only a GM can do that.")


def require_player(member: Member) -> None:
    if not member.can_play:
        raise PermissionDenied("Spectators can watch, but not take part.")


def is_change(current: object, previous: str | None, new: object) -> bool:
    """Whether `new` needs saving. Raises Stale if it would overwrite what its sender never saw.

    A `previous` of None replaces whatever is there.
    """
    if new == current:
        return False
    if previous is not None and clean_lines(previous) != str(current):
        raise Stale(str(current))
    return True


def record(
    actor: Member,
    kind: str,
    payload: Mapping[str, Any] | None = None,
    *,
    gm_payload: Mapping[str, Any] | None = None,
    subject: Entry | None = None,
    counterpart: Entry | None = None,
    scene: Entry | None = None,
    only_for: Iterable[int] | None = None,
    refers_to: Event | None = None,
    in_feed: bool = True,
) -> Event:
    """Append to the log and wake the live pages. The campaign must be locked.

    `only_for` lists the ids of the members who may read it besides the GMs. Otherwise its
    audience is whoever sees the subject now, so sharing an entry does not share its past.
    An event that joins two entries names the second as `counterpart`, and needs both seen.
    One that happens in a `scene` joins that scene's feed, and needs the scene seen too.
    """
    private = {e for e in (subject, counterpart, scene) if e and e.visibility != Visibility.PLAYERS}
    is_open_in_scene = scene is not None and only_for is None and private <= {scene}
    if only_for is None and private:
        only_for = set.intersection(*(entry.reader_ids() for entry in private))
    recipients = list(only_for or ())
    private_audience = Visibility.CHOSEN if recipients else Visibility.GM

    number, clock = _next_in_log(actor.campaign_id)
    event = Event.objects.create(
        campaign=actor.campaign,
        number=number,
        kind=kind,
        payload=payload or {},
        gm_payload=gm_payload or {},
        author=actor,
        subject=subject,
        counterpart=counterpart,
        scene=scene,
        is_open_in_scene=is_open_in_scene,
        refers_to=refers_to,
        audience=Visibility.PLAYERS if only_for is None else private_audience,
        in_feed=in_feed,
        clock=clock,
    )
    if recipients:
        event.recipients.add(*recipients)
    return event


def _next_in_log(campaign_id: int) -> tuple[int, int]:
    """Counted in the database, since an action that called another holds an outdated row."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE campaigns_campaign SET last_event_number = last_event_number + 1 "
            "WHERE id = %s RETURNING last_event_number, clock, pg_notify(%s, id::text)",
            [campaign_id, NOTIFY_CHANNEL],
        )
        number, clock, _ = cursor.fetchone()
    return number, clock


def record_sequel(actor: Member, kind: str, payload: Mapping[str, Any], *, to: Event) -> Event:
    """Add to an earlier event, for the same readers. It shows on that event's line."""
    only_for = to.recipients.values_list("pk", flat=True) if to.is_private else None
    return record(
        actor,
        kind,
        payload,
        subject=to.subject,
        scene=to.scene,
        only_for=only_for,
        refers_to=to,
        in_feed=False,
    )


def record_access_change(actor: Member, member_ids: Iterable[int]) -> None:
    """Have these members' open pages redrawn whole, since what they may see has changed."""
    if recipients := list(member_ids):
        record(actor, "access.changed", only_for=recipients, in_feed=False)

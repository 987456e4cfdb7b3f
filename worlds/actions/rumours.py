"""The campaign's rumours: what is said, whether it is true, and who has heard it."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils import timezone

from accounts.text import clean_line
from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.actions.members import find_member
from campaigns.models import Member
from rules.tables import TableRoll
from worlds.models.tables import Hearing, Rumour

TRUTHS = {"": None, "true": True, "false": False}
_LONGEST = 2_000


def truth_key(rumour: Rumour) -> str:
    return next(key for key, truth in TRUTHS.items() if truth is rumour.truth)


@action
def add_rumour(*, actor: Member, text: str, truth: str = "", note: str = "") -> Rumour:
    require_gm(actor)
    rumour = Rumour.objects.create(
        campaign=actor.campaign,
        text=clean_line(text, "rumour", _LONGEST),
        truth=_clean_truth(truth),
        note=clean_line(note, "note", _LONGEST, required=False),
    )
    _note_change(actor)
    return rumour


def keep_rumour(actor: Member, roll: TableRoll, *, is_heard_by_all: bool) -> Rumour:
    """For the action that rolled it, which also logs it."""
    rumour = Rumour.objects.kept_by(actor).filter(text=roll.text, trashed_at=None).first()
    rumour = rumour or Rumour.objects.create(
        campaign=actor.campaign,
        text=roll.text,
        truth=roll.truth,
        note=roll.note,
        row_text=roll.row.text,
    )
    if is_heard_by_all:
        _hear(actor, rumour, Member.objects.visible_to(actor).except_gms())
    return rumour


@action
def edit_rumour(
    *, actor: Member, uid: str, field: str, value: str, previous: str | None = None
) -> str:
    """Save its text, its truth or the GM's note."""
    rumour = Rumour.objects.find(actor, uid)
    if field == "truth":
        before, after = truth_key(rumour), value
        rumour.truth = _clean_truth(value)
    elif field in ("text", "note"):
        before = getattr(rumour, field)
        after = clean_line(value, field, _LONGEST, required=field == "text")
        setattr(rumour, field, after)
    else:
        raise ValidationError("A rumour’s fields are text, truth, note.")
    if is_change(before, previous, after):
        rumour.save(update_fields=[field])
        _note_change(actor, _hearers(rumour) if field == "text" else ())
    return after


@action
def tell_rumour(*, actor: Member, uid: str, member_uid: str = "") -> None:
    """To one member, or with no `member_uid` to everyone."""
    rumour = Rumour.objects.find(actor, uid)
    if rumour.trashed_at:
        raise ValidationError("That rumour is in the trash. Put it back first.")
    members = Member.objects.visible_to(actor).except_gms()
    told = _hear(actor, rumour, [find_member(actor, member_uid)] if member_uid else members)
    if told:
        record(
            actor,
            "rumour.heard",
            {"text": rumour.text},
            gm_payload={"hearers": [member.name for member in told]},
            only_for=[member.pk for member in told] if member_uid else None,
        )


@action
def untell_rumour(*, actor: Member, uid: str, member_uid: str) -> None:
    """Take it off one member's list. The line in their log stays."""
    rumour, member = Rumour.objects.find(actor, uid), find_member(actor, member_uid)
    if rumour.hearings.filter(member=member).delete()[0]:
        _note_change(actor, [member.pk])


@action
def trash_rumour(*, actor: Member, uid: str, is_trashed: bool = True) -> None:
    rumour = Rumour.objects.find(actor, uid)
    rumour.trashed_at = timezone.now() if is_trashed else None
    rumour.save(update_fields=["trashed_at"])
    _note_change(actor, _hearers(rumour))


def _hear(actor: Member, rumour: Rumour, members: Iterable[Member]) -> list[Member]:
    """Returns those to whom it is news."""
    known = _hearers(rumour)
    told = [member for member in members if member.pk not in known]
    clock = actor.campaign.clock
    Hearing.objects.bulk_create(Hearing(rumour=rumour, member=each, clock=clock) for each in told)
    return told


def _hearers(rumour: Rumour) -> set[int]:
    return set(rumour.hearings.values_list("member", flat=True))


def _clean_truth(truth: str) -> bool | None:
    if truth not in TRUTHS:
        raise ValidationError("A rumour is true, false or undecided.")
    return TRUTHS[truth]


def _note_change(actor: Member, also_for: Iterable[int] = ()) -> None:
    record(actor, "rumour.changed", only_for=also_for, in_feed=False)

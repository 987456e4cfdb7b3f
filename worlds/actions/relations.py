from collections.abc import Iterable
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.text import clean_line
from campaigns.actions.base import action, record, record_access_change, require_player
from campaigns.actions.entries import clean_visibility, find_entry
from campaigns.actions.members import find_member
from campaigns.actions.sharing import who_sees
from campaigns.dates import clean_span
from campaigns.models import Entry, Member, Visibility
from rules.relations import RELATION_KINDS
from worlds.models.relations import NOTE_LENGTH, Relation


@dataclass(frozen=True)
class Terms:
    """All that a relation says. The dates are as typed."""

    source_uid: str
    kind: str
    target_uid: str
    start: str = ""
    end: str = ""
    note: str = ""
    visibility: str = Visibility.PLAYERS
    reader_uids: Iterable[str] = ()


@action
def add_relation(*, actor: Member, terms: Terms) -> Relation:
    require_player(actor)
    relation = Relation(campaign=actor.campaign, author=actor)
    _agree(actor, relation, terms)
    _record(actor, "added", relation)
    return relation


@action
def edit_relation(*, actor: Member, uid: str, terms: Terms, version: int | None = None) -> Relation:
    """`version` is the one that the sender saw."""
    relation = find_own_relation(actor, uid)
    if version not in (None, relation.version):
        says = ". ".join(filter(None, [str(relation), relation.note.rstrip(".")]))
        raise ValidationError(
            f"Someone has just changed this to “{says}”. Save again to keep yours."
        )
    knew, before = _who_knows(actor, relation), str(relation)
    relation.version += 1
    _agree(actor, relation, terms)
    knows = _who_knows(actor, relation)
    _record(actor, "changed", relation, before)
    if told := knows - knew:
        record(
            actor,
            "relation.revealed",
            subject=relation.source,
            counterpart=relation.target,
            only_for=told if relation.is_secret else None,
        )
    record_access_change(actor, knew - knows)
    return relation


@action
def trash_relation(*, actor: Member, uid: str) -> None:
    relation = find_own_relation(actor, uid)
    relation.trashed_at = timezone.now()
    relation.save(update_fields=["trashed_at"])
    _record(actor, "trashed", relation)


@action
def restore_relation(*, actor: Member, uid: str) -> None:
    relation = get_object_or_404(Relation.objects.in_trash_of(actor).with_ends(), uid=uid)
    require_player(actor)
    _require_new(actor, relation)
    relation.trashed_at = None
    relation.save(update_fields=["trashed_at"])
    _record(actor, "added", relation)


def find_own_relation(member: Member, uid: str) -> Relation:
    relation = get_object_or_404(Relation.objects.visible_to(member).with_ends(), uid=uid)
    if not relation.is_editable_by(member):
        raise PermissionDenied("Only its author or a GM can change a relation.")
    return relation


def relate(
    actor: Member, source: Entry, kind: str, target: Entry, *, secret: bool = False, **details: str
) -> Relation:
    """An unsaved relation, for the action that makes both its ends and logs them."""
    return Relation(
        campaign=actor.campaign,
        author=actor,
        source=source,
        kind=kind,
        target=target,
        visibility=Visibility.GM if secret else Visibility.PLAYERS,
        **details,
    )


def _agree(actor: Member, relation: Relation, terms: Terms) -> None:
    if terms.kind not in RELATION_KINDS:
        raise ValidationError({"kind": "Choose how the two are related."})
    relation.source = find_entry(actor, terms.source_uid)
    relation.target = find_entry(actor, terms.target_uid)
    if relation.source == relation.target:
        raise ValidationError({"target": "Choose two different entries."})
    span = clean_span(actor.campaign, terms.start, terms.end)
    relation.kind, relation.start, relation.end = terms.kind, span["start"], span["end"]
    relation.note = clean_line(terms.note, "note", NOTE_LENGTH, required=False)
    _require_new(actor, relation)
    if not actor.is_gm:
        relation.visibility = relation.visibility or Visibility.PLAYERS
        relation.save()
        return
    relation.visibility = clean_visibility(terms.visibility)
    relation.save()
    chosen = terms.reader_uids if relation.visibility == Visibility.CHOSEN else ()
    relation.readers.set(find_member(actor, uid) for uid in chosen)


def _require_new(actor: Member, relation: Relation) -> None:
    """Only among those that the actor sees, since a refusal would betray a secret one."""
    ends = Q(source=relation.source, target=relation.target)
    if relation.kind_info.is_mutual:
        ends |= Q(source=relation.target, target=relation.source)
    alike = Relation.objects.visible_to(actor).filter(
        ends, kind=relation.kind, start=relation.start, end=relation.end, note=relation.note
    )
    if alike.exclude(pk=relation.pk).exists():
        raise ValidationError(f"“{relation}” is written down already.")


def _who_knows(actor: Member, relation: Relation) -> set[int]:
    see_both = who_sees(actor, relation.source) & who_sees(actor, relation.target)
    return see_both & {m.pk for m in relation.readers.all()} if relation.is_secret else see_both


def _record(actor: Member, happening: str, relation: Relation, before: str = "") -> None:
    """The words are for GMs alone, since a relation can be made secret later."""
    record(
        actor,
        f"relation.{happening}",
        gm_payload={"relation": relation.uid, "before": before, "after": str(relation)},
        subject=relation.source,
        counterpart=relation.target,
        only_for=_who_knows(actor, relation) if relation.is_secret else None,
        in_feed=False,
    )

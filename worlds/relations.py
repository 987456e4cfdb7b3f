"""Relations as they read from one end, and as a web to draw."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

from campaigns.dates import today
from campaigns.models import Entry, Member
from rules.dates import Date
from rules.relations import RELATION_KINDS
from worlds.models.relations import Relation

_ORDER = {kind: number for number, kind in enumerate(RELATION_KINDS)}


@dataclass(frozen=True)
class Reading:
    """“Damascus, liege of Galilee” has Damascus as its `subject` and Galilee as its `other`.

    One that holds on the date in question has no `tense`.
    """

    relation: Relation
    subject: Entry
    words: str
    other: Entry
    tense: Literal["past", "future", ""]
    can_edit: bool


def read_from(viewer: Member, relation: Relation, subject: Entry, date: Date) -> Reading:
    is_forward, kind = relation.source_id == subject.pk, relation.kind_info
    span = relation.span
    has_ended = span.end and span.end.is_before(date)
    return Reading(
        relation,
        subject,
        kind.forward if is_forward else kind.backward,
        relation.target if is_forward else relation.source,
        tense="" if span.includes(date) else "past" if has_ended else "future",
        can_edit=relation.is_editable_by(viewer),
    )


def relations_of(viewer: Member, entry: Entry) -> list[Reading]:
    """Those that hold today come first."""
    relations, now = Relation.objects.visible_to(viewer).of(entry), today(viewer.campaign)
    readings = (read_from(viewer, relation, entry, now) for relation in relations.with_ends())
    return sorted(readings, key=lambda reading: (bool(reading.tense), *_in_order(reading)))


def web_of(
    viewer: Member,
    relations: Iterable[Relation],
    kinds: Collection[str],
    date: Date | None,
    centre: Entry | None = None,
    steps: int = 1,
) -> list[Reading]:
    """Those of these kinds that held on this date, within so many steps of the centre."""
    chosen = [r for r in relations if r.kind in kinds and (date is None or r.span.includes(date))]
    if centre:
        near = {centre.pk}
        for _ in range(steps):
            reached = [r for r in chosen if near & {r.source_id, r.target_id}]
            near |= {end for r in reached for end in (r.source_id, r.target_id)}
        chosen = [r for r in chosen if near >= {r.source_id, r.target_id}]
    when = date or today(viewer.campaign)
    readings = (
        read_from(viewer, r, r.target if r.target == centre else r.source, when) for r in chosen
    )
    return sorted(
        readings,
        key=lambda r: (r.subject != centre, r.subject.title.lower(), r.subject.uid, *_in_order(r)),
    )


def _in_order(reading: Reading) -> tuple[int, str, str, str]:
    relation = reading.relation
    return _ORDER[relation.kind], reading.words, reading.other.title.lower(), relation.uid

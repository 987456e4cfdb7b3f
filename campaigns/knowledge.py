"""Who knows what. Only a GM may be shown any of this."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from campaigns.models import Entry, Grant, Member, Secret, Visibility
from campaigns.models.entries import EntryQuerySet

LATECOMER = 0
"""In a set of members' ids: whoever joins later, and so sees only what is open to all."""


class Audiences:
    """Who sees each entry and knows each secret, apart from the GMs, in a few queries."""

    def __init__(self, gm: Member) -> None:
        self.members = list(Member.objects.visible_to(gm).except_gms())
        self._everyone = frozenset([LATECOMER, *(member.pk for member in self.members)])
        self._chosen: dict[int, set[int]] = defaultdict(set)
        readers = Entry.readers.through.objects.filter(member__in=self.members)
        for entry_id, member_id in readers.values_list("entry", "member"):
            self._chosen[entry_id].add(member_id)

    def of_entry(self, entry: Entry) -> frozenset[int]:
        if entry.visibility == Visibility.PLAYERS:
            return self._everyone
        chosen = self._chosen[entry.pk] if entry.visibility == Visibility.CHOSEN else set()
        return self._everyone & {entry.owner_id, *chosen}

    def of_secret(self, secret: Secret, entry: Entry) -> frozenset[int]:
        """Prefetch its grants."""
        told = {grant.member_id for grant in secret.grants.all()}
        return self.of_entry(entry) if None in told else self.of_entry(entry) & told


@dataclass(frozen=True)
class Cell:
    member: Member
    knows: bool
    is_fixed: bool
    """An owner always sees their entry, and nobody learns a secret of what they cannot see."""
    since: datetime | None = None


@dataclass(frozen=True)
class Row:
    entry: Entry
    secret: Secret | None
    cells: list[Cell]
    is_known_to_all: bool


def kept_back(gm: Member) -> EntryQuerySet:
    """The entries that are hidden from someone, or have secrets."""
    with_secrets = Q(pk__in=Secret.objects.visible_to(gm).values("entry"))
    return Entry.objects.visible_to(gm).filter(with_secrets | ~Q(visibility=Visibility.PLAYERS))


def rows_for(gm: Member, entries: Sequence[Entry], audiences: Audiences) -> list[Row]:
    """Each entry, and then its secrets."""
    secrets: dict[int, list[Secret]] = defaultdict(list)
    kept = Secret.objects.visible_to(gm).filter(entry__in=entries).order_by("pk")
    for secret in kept.prefetch_related("grants"):
        secrets[secret.entry_id].append(secret)
    rows = []
    for entry in entries:
        sees = audiences.of_entry(entry)
        cells = [
            Cell(each, each.pk in sees, each.pk == entry.owner_id) for each in audiences.members
        ]
        rows.append(Row(entry, None, cells, LATECOMER in sees))
        for secret in secrets[entry.pk]:
            knows, grants = audiences.of_secret(secret, entry), list(secret.grants.all())
            cells = [
                Cell(each, each.pk in knows, each.pk not in sees, _since(grants, each))
                for each in audiences.members
            ]
            rows.append(Row(entry, secret, cells, LATECOMER in knows))
    return rows


def _since(grants: list[Grant], member: Member) -> datetime | None:
    theirs = (grant.created_at for grant in grants if grant.member_id in (None, member.pk))
    return min(theirs, default=None)

"""The gazetteer's contents for one viewer: by kind, by tag, and as a tree."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.db.models import Count

from campaigns.kinds import KINDS, Kind, kind_named
from campaigns.models import Entry, Member
from campaigns.models.entries import EntryQuerySet


def kinds_among(entries: EntryQuerySet) -> list[tuple[Kind, int]]:
    counts = dict(entries.values_list("kind").annotate(Count("pk")))
    return [(kind_named(key), counts[key]) for key in sorted(counts, key=_place_of_kind)]


def tags_among(entries: EntryQuerySet) -> list[tuple[str, int]]:
    tagged = entries.exclude(tags=[]).values_list("tags", flat=True)
    return sorted(Counter(tag for tags in tagged for tag in tags).items())


def filing_choices(entries: EntryQuerySet) -> list[tuple[str, str]]:
    """For a list of what an entry can be filed inside."""
    rows = entries.by_title().values_list("uid", "title", "kind")
    named = ((uid, f"{title} ({kind_named(kind).name.lower()})") for uid, title, kind in rows)
    return [("", "Nothing"), *named]


@dataclass(frozen=True)
class Branch:
    entry: Entry
    branches: list["Branch"] = field(default_factory=list)


@dataclass(frozen=True)
class Contents:
    branches: list[Branch]
    loose: list[Entry]
    """Those that are in nothing and hold nothing, by kind."""


class Outline:
    """How the viewer's entries nest. One whose parent is hidden stands at the top."""

    def __init__(self, viewer: Member) -> None:
        self._entries = Entry.objects.visible_to(viewer).without_bodies()
        rows = list(self._entries.by_title().values_list("pk", "parent", "kind"))
        self._kinds = {pk: kind for pk, _, kind in rows}
        self._parents = {pk: up if up in self._kinds else None for pk, up, _ in rows}
        self._inside: dict[int | None, list[int]] = {}
        for pk, parent in self._parents.items():
            self._inside.setdefault(parent, []).append(pk)

    def in_order(self) -> list[int]:
        """Each entry's id before those inside it, and the loose ones last."""
        top, ordered = self._inside.get(None, []), []
        waiting = [pk for pk in reversed(top) if not self._is_loose(pk)]
        while waiting:
            ordered.append(waiting.pop())
            waiting += reversed(self._inside.get(ordered[-1], []))
        loose = filter(self._is_loose, top)
        return ordered + sorted(loose, key=lambda pk: _place_of_kind(self._kinds[pk]))

    def contents(self, ids: Sequence[int]) -> Contents:
        """A stretch of `in_order`, under whatever its first entry is filed in."""
        shown = [*self._ancestors(ids[0]), *ids] if ids else []
        entries = self._entries.in_bulk(shown)
        branches = {pk: Branch(entries[pk]) for pk in shown if pk in entries}
        contents = Contents([], [])
        for pk, branch in branches.items():
            above = branches.get(self._parents[pk] or 0)
            if self._is_loose(pk):
                contents.loose.append(branch.entry)
            else:
                (above or contents).branches.append(branch)
        return contents

    def _is_loose(self, pk: int) -> bool:
        return self._parents[pk] is None and pk not in self._inside

    def _ancestors(self, pk: int) -> Iterable[int]:
        above = []
        while parent := self._parents[pk]:
            above.append(pk := parent)
        return reversed(above)


def _place_of_kind(key: str) -> tuple[int, str]:
    return [*KINDS, key].index(key), key

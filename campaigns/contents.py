"""The gazetteer's contents for one viewer: by kind, by tag, and as a tree."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.db.models import Count

from campaigns.kinds import KINDS, Kind, kind_named
from campaigns.models import Entry, Member
from campaigns.models.entries import EntryQuerySet


def kinds_among(entries: EntryQuerySet) -> list[tuple[Kind, int]]:
    counts = dict(entries.values_list("kind").annotate(Count("pk")))
    keys = dict.fromkeys([*KINDS, *sorted(counts)])
    return [(kind_named(key), counts[key]) for key in keys if key in counts]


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


class Outline:
    """How the viewer's entries nest. One whose parent is hidden stands at the top."""

    def __init__(self, viewer: Member) -> None:
        self._entries = Entry.objects.visible_to(viewer).without_bodies()
        parents = dict(self._entries.by_title().values_list("pk", "parent"))
        self._parents = {pk: up if up in parents else None for pk, up in parents.items()}

    def in_order(self) -> list[int]:
        """Each entry's id before those inside it. At the top, those with contents come first."""
        inside: dict[int | None, list[int]] = defaultdict(list)
        for pk, parent in self._parents.items():
            inside[parent].append(pk)
        waiting = sorted(inside[None], key=lambda pk: pk not in inside)[::-1]
        ordered = []
        while waiting:
            ordered.append(waiting.pop())
            waiting += reversed(inside[ordered[-1]])
        return ordered

    def branches(self, ids: Sequence[int]) -> list[Branch]:
        """A stretch of `in_order` as a tree, under whatever its first entry is filed in."""
        shown = [*self._ancestors(ids[0]), *ids] if ids else []
        entries = self._entries.in_bulk(shown)
        branches = {pk: Branch(entries[pk]) for pk in shown if pk in entries}
        top: list[Branch] = []
        for pk, branch in branches.items():
            above = branches.get(self._parents[pk] or 0)
            (above.branches if above else top).append(branch)
        return top

    def _ancestors(self, pk: int) -> Iterable[int]:
        above = []
        while parent := self._parents[pk]:
            above.append(pk := parent)
        return reversed(above)

"""One import under way: what was chosen for it, how far it has got, and what it has done."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from django.db.models import TextChoices

from campaigns.models import Entry, Member
from exchange.importing.reports import Report
from exchange.models import Origin

_Item = TypeVar("_Item")
Progress = Callable[[str, int, int], None]


class Again(TextChoices):
    """What to do with whatever an earlier import has brought in already."""

    UPDATE = "update", "Update them from the file"
    KEEP = "keep", "Leave them as they are, and add only what is new"
    COPY = "copy", "Import second copies"


@dataclass
class Run:
    """`chosen` has the key of each switch that is on, and what was picked for each list."""

    again: Again = Again.KEEP
    chosen: Mapping[str, Collection[str]] = field(default_factory=dict)
    progress: Progress = lambda stage, done, total: None
    report: Report = field(default_factory=Report)
    url: str = field(default="", init=False)
    """A format may set this to the page that best shows what it brought."""
    _format_key: str = field(default="", init=False)
    _earlier: dict[str, Entry] = field(default_factory=dict, init=False)

    def is_on(self, key: str) -> bool:
        return key in self.chosen

    def picked(self, key: str) -> frozenset[str]:
        return frozenset(self.chosen.get(key, ()))

    def through(self, stage: str, items: Collection[_Item]) -> Iterator[_Item]:
        """Go through the items, and show the progress under a name such as "Reading notes"."""
        for done, item in enumerate(items):
            self.progress(stage, done, len(items))
            yield item
        self.progress(stage, len(items), len(items))

    def recall(self, actor: Member, format_key: str) -> None:
        """Look up what this format has brought into the campaign before."""
        self._format_key = format_key
        if self.again != Again.COPY:
            origins = Origin.objects.visible_to(actor).filter(format=format_key).order_by("pk")
            self._earlier = {o.key: o.entry for o in origins if o.entry.is_managed_by(actor)}

    def earlier(self, key: str) -> Entry | None:
        """The entry that an earlier import made for this key, unless it is in the trash."""
        return self._earlier.get(key)

    def should_update(self, entry: Entry) -> bool:
        """Ask once for each `earlier` entry, which is then counted as updated or as kept."""
        updates = self.again == Again.UPDATE
        (self.report.updated if updates else self.report.kept)[entry.kind] += 1
        return updates

    def created(self, entry: Entry, key: str) -> None:
        """Count a new entry, and remember it by a key that the same file would give again."""
        self.report.created[entry.kind] += 1
        self.report.titles.append((entry.kind, entry.title))
        Origin.objects.create(entry=entry, format=self._format_key, key=key)

from typing import Self

from django.db import models
from django.db.models import Exists, OuterRef, Q

from campaigns.dates import Dated
from campaigns.models import Entry, Member, Visibility
from campaigns.models.base import CampaignRow
from campaigns.models.entries import entry_gate
from rules.relations import RELATION_KINDS, RelationKind

NOTE_LENGTH = 200


class RelationQuerySet(models.QuerySet["Relation"]):
    def visible_to(self, viewer: Member) -> Self:
        return self._readable(viewer).filter(trashed_at=None)

    def in_trash_of(self, viewer: Member) -> Self:
        """What the viewer may put back: a GM anything, others their own."""
        trashed = self._readable(viewer).filter(trashed_at__isnull=False)
        return trashed if viewer.is_gm else trashed.filter(author=viewer)

    def _readable(self, viewer: Member) -> Self:
        relations = self.filter(entry_gate(viewer, "source"), entry_gate(viewer, "target"))
        if viewer.is_gm:
            return relations
        chosen = Relation.readers.through.objects.filter(relation=OuterRef("pk"), member=viewer)
        return relations.filter(
            Q(visibility=Visibility.PLAYERS) | Q(Exists(chosen), visibility=Visibility.CHOSEN)
        )

    def of(self, entry: Entry) -> Self:
        return self.filter(Q(source=entry) | Q(target=entry))

    def with_ends(self) -> Self:
        unread = (f"{end}__{f}" for end in ("source", "target") for f in ("body", "search_vector"))
        return self.select_related("source", "target").defer(*unread)


class Relation(CampaignRow, Dated):
    """It reads from `source` to `target`, as in “Galilee: vassal of Damascus”."""

    source = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=20, help_text="A key of RELATION_KINDS.")
    target = models.ForeignKey(Entry, models.PROTECT, related_name="+")
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    visibility = models.CharField(max_length=10, choices=Visibility)
    readers = models.ManyToManyField(Member, related_name="+")
    version = models.PositiveIntegerField(default=1, help_text="Tells a stale form from a fresh.")
    trashed_at = models.DateTimeField(null=True)

    objects = RelationQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.source}: {self.kind_info.forward} {self.target}"

    @property
    def kind_info(self) -> RelationKind:
        return RELATION_KINDS[self.kind]

    @property
    def is_secret(self) -> bool:
        return self.visibility != Visibility.PLAYERS

    def is_editable_by(self, member: Member) -> bool:
        return member.is_gm or (member.can_play and self.author_id == member.pk)

from pathlib import PurePath
from typing import Self, TypeVar

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVector, SearchVectorField
from django.db import models
from django.db.models import Q
from django.db.models.functions import Left, Lower
from django.db.models.sql.compiler import SQLCompiler
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from campaigns.kinds import Kind, kind_named
from campaigns.markdown import OPENING_CHARACTERS, opening_words
from campaigns.models.base import CampaignRow, Visibility
from campaigns.models.campaigns import Campaign
from campaigns.models.members import Member

TITLE_LENGTH = 200
SEARCH_CONFIG = "muster"
# Postgres refuses a search vector past 1 MB, which a whole body could reach.
SEARCHED_CHARACTERS = 100_000

_Typed = TypeVar("_Typed", bound=models.Model)


def entry_gate(viewer: Member, path: str = "") -> Q:
    """The condition that the viewer may see an entry, which lies at `path` from the queried row."""
    return Q((f"{path}__visibility__admits" if path else "visibility__admits", viewer))


def in_hand(prefix: str = "") -> Q:
    """Few entries have an owner or a borrower, and a query that says so has an index of them."""
    return Q((f"{prefix}owner__isnull", False)) | Q((f"{prefix}borrower__isnull", False))


class _Admits(models.Lookup):
    """The gate itself. It is SQL because a page asks it dozens of times, and Django takes longer
    to put this together from filters than Postgres takes to answer it.
    """

    lookup_name = "admits"
    prepare_rhs = False

    def as_sql(self, compiler: SQLCompiler, connection: object) -> tuple[str, tuple[int, ...]]:
        entry, viewer = compiler.quote_name_unless_alias(self.lhs.alias), self.rhs
        is_here = f"{entry}.campaign_id = %s AND {entry}.trashed_at IS NULL"
        if viewer.is_gm:
            return f"({is_here})", (viewer.campaign_id,)
        is_theirs_to_read = f"""
            {entry}.visibility = '{Visibility.PLAYERS}'
            OR ({entry}.owner_id IS NOT NULL AND {entry}.owner_id = %s)
            OR ({entry}.visibility = '{Visibility.CHOSEN}' AND {entry}.id IN (
                SELECT entry_id FROM campaigns_entry_readers WHERE member_id = %s
            ))"""
        return f"({is_here} AND ({is_theirs_to_read}))", (viewer.campaign_id, viewer.pk, viewer.pk)


class EntryQuerySet(models.QuerySet["Entry"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer)).defer("search_vector")

    def in_trash_of(self, viewer: Member) -> Self:
        """What the viewer may put back: a GM anything, others their own."""
        trashed = self.filter(campaign=viewer.campaign_id, trashed_at__isnull=False)
        return trashed if viewer.is_gm else trashed.filter(owner=viewer)

    def by_title(self) -> Self:
        return self.order_by(Lower("title"), "pk")

    def without_bodies(self) -> Self:
        return self.defer("body")

    def with_openings(self) -> Self:
        """Without the whole bodies, but ready for `Entry.opening`."""
        return self.without_bodies().annotate(body_start=Left("body", OPENING_CHARACTERS))


class Entry(CampaignRow):
    """Anything with a name. Its typed data is a one-to-one row in the app that owns its kind."""

    kind = models.CharField(max_length=20, help_text="Also the name of its page's URL.")
    title = models.CharField(max_length=TITLE_LENGTH)
    body = models.TextField(blank=True)
    picture = models.FileField(blank=True)
    tags = ArrayField(models.TextField(), default=list)
    parent = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    owner = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    borrower = models.ForeignKey(
        Member, models.PROTECT, null=True, related_name="+", help_text="May edit it for now."
    )
    visibility = models.CharField(max_length=10, choices=Visibility)
    readers = models.ManyToManyField(Member, related_name="+")
    is_communal = models.BooleanField(default=False, help_text="Any player who sees it may edit.")
    updated_at = models.DateTimeField(default=timezone.now)
    trashed_at = models.DateTimeField(null=True)
    search_vector = models.GeneratedField(
        expression=SearchVector("title", weight="A", config=SEARCH_CONFIG)
        + SearchVector(Left("body", SEARCHED_CHARACTERS), weight="C", config=SEARCH_CONFIG),
        output_field=SearchVectorField(),
        db_persist=True,
    )

    objects = EntryQuerySet.as_manager()
    body_start: str

    class Meta(CampaignRow.Meta):
        indexes = [
            models.Index("campaign", "kind", Lower("title"), name="entry_listing"),
            models.Index(fields=["campaign", "kind", "owner", "-updated_at"], name="entry_choices"),
            models.Index(fields=["campaign", "kind", "-updated_at"], name="entry_latest"),
            models.Index(fields=["campaign"], condition=~Q(tags=[]), name="entry_tagged"),
            models.Index(fields=["campaign"], condition=in_hand(), name="entry_in_hand"),
            GinIndex(fields=["search_vector"], name="entry_search"),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return self.url_in(self.campaign)

    def url_in(self, campaign: Campaign) -> str:
        """Its page, without a query for the campaign."""
        return reverse(self.kind, args=[campaign.uid, self.uid])

    @property
    def kind_info(self) -> Kind:
        return kind_named(self.kind)

    @property
    def opening(self) -> str:
        return opening_words(self.body_start)

    @property
    def picture_version(self) -> str:
        return PurePath(self.picture.name or "").stem

    @property
    def player_id(self) -> int | None:
        """Who has it in hand now."""
        return self.borrower_id or self.owner_id

    def is_managed_by(self, member: Member) -> bool:
        """Whether they may share it, lend it, read its private notes, or put it in the trash."""
        return member.is_gm or (member.can_play and self.owner_id == member.pk)

    def is_editable_by(self, member: Member) -> bool:
        is_let_in = self.is_communal or self.borrower_id == member.pk
        return self.is_managed_by(member) or (member.can_play and is_let_in)

    def reader_ids(self) -> set[int]:
        """Who may see it besides the GMs, when it is not open to all."""
        chosen = self.readers.all() if self.visibility == Visibility.CHOSEN else []
        return {member.pk for member in chosen} | ({self.owner_id} if self.owner_id else set())


Entry.visibility.field.register_lookup(_Admits)


class TypedQuerySet(models.QuerySet[_Typed]):
    """For the rows that hold a kind's own data, beside their `entry`."""

    def visible_to(self, viewer: Member) -> Self:
        return (
            self.filter(entry_gate(viewer, "entry"))
            .select_related("entry")
            .defer("entry__search_vector")
        )

    def by_title(self) -> Self:
        return self.defer("entry__body").order_by(Lower("entry__title"), "pk")

    def find(self, viewer: Member, uid: str) -> _Typed:
        return get_object_or_404(self.visible_to(viewer), entry__uid=uid)


class LinkQuerySet(models.QuerySet["Link"]):
    def visible_to(self, viewer: Member) -> Self:
        return self.filter(entry_gate(viewer, "source"), entry_gate(viewer, "target"))


class Link(models.Model):
    """Binds a `[[name]]` in one entry's body to another entry, whatever that is called later.

    It has no target if its author could see nothing by that name.
    """

    source = models.ForeignKey(Entry, models.PROTECT, related_name="+", db_index=False)
    name_key = models.TextField(db_index=True)
    target = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="+")

    objects = LinkQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["source", "name_key"], name="one_target_a_name")
        ]

    def __str__(self) -> str:
        return self.name_key

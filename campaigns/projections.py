"""An entry as one viewer may see it. Every kind's page starts from this."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString

from campaigns.actions.entries import visible_parent
from campaigns.actions.sharing import who_sees
from campaigns.giveaways import Giveaway, giveaways_around
from campaigns.links import backlinks
from campaigns.models import Entry, Grant, Member, Secret, Visibility
from campaigns.models.entries import EntryQuerySet
from campaigns.prose import render_each_for, render_for

_MOST_NEIGHBOURS = 100
_MOST_ANCESTORS = 3


@dataclass(frozen=True)
class Knower:
    member: Member
    sees_entry: bool
    grant: Grant | None


@dataclass(frozen=True)
class SecretView:
    uid: str
    field: str
    text: str
    html: SafeString
    # Who knows is itself the GM's knowledge, so for anyone else these two are empty.
    knowers: list[Knower]
    is_known_to_all: bool


class EntryView:
    def __init__(
        self, entry: Entry, viewer: Member, field_texts: Mapping[str, str] | None = None
    ) -> None:
        """`field_texts` words those of the entry's fields that a secret can name."""
        self._field_texts = field_texts or {}
        self.entry = entry
        self._viewer = viewer
        self.can_edit = entry.is_editable_by(viewer)
        self.can_manage = entry.is_managed_by(viewer)
        self.is_open_to_all = entry.visibility == Visibility.PLAYERS

    @cached_property
    def body(self) -> SafeString:
        entry, is_private = self.entry, not self.is_open_to_all
        return render_for(self._viewer, entry.body, body_of=entry, is_private=is_private)

    @cached_property
    def giveaways(self) -> list[Giveaway]:
        return giveaways_around(self._viewer, self.entry) if self._viewer.is_gm else []

    @cached_property
    def parent(self) -> Entry | None:
        return visible_parent(self._viewer, self.entry)

    @cached_property
    def ancestors(self) -> list[Entry]:
        """What it is filed in, nearest first, as far as the viewer can follow."""
        line = [self.parent] if self.parent else []
        while 0 < len(line) < _MOST_ANCESTORS and (above := visible_parent(self._viewer, line[-1])):
            line.append(above)
        return line

    @cached_property
    def children(self) -> list[Entry]:
        return _listed(Entry.objects.visible_to(self._viewer).filter(parent=self.entry))

    @cached_property
    def backlinks(self) -> list[Entry]:
        return _listed(backlinks(self._viewer, self.entry))

    @cached_property
    def secrets(self) -> list[SecretView]:
        secrets = Secret.objects.visible_to(self._viewer).filter(entry=self.entry).order_by("pk")
        secrets = secrets.prefetch_related("grants")
        if not secrets:
            return []
        texts = [self._field_texts.get(secret.field, secret.text) for secret in secrets]
        return list(map(self._show, secrets, render_each_for(self._viewer, texts, is_private=True)))

    def _show(self, secret: Secret, html: SafeString) -> SecretView:
        grants = {grant.member_id: grant for grant in secret.grants.all()}
        return SecretView(
            uid=secret.uid,
            field=secret.field,
            text=secret.text,
            html=html,
            knowers=[Knower(member, sees, grants.get(member.pk)) for member, sees in self._table],
            is_known_to_all=self._viewer.is_gm and None in grants,
        )

    @cached_property
    def _table(self) -> list[tuple[Member, bool]]:
        if not self._viewer.is_gm:
            return []
        readers = who_sees(self._viewer, self.entry)
        members = Member.objects.visible_to(self._viewer).except_gms()
        return [(member, member.pk in readers) for member in members]


def _listed(entries: EntryQuerySet) -> list[Entry]:
    return list(entries.without_bodies().by_title()[:_MOST_NEIGHBOURS])

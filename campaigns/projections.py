"""An entry as one viewer may see it. Every kind's page starts from this."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString

from campaigns.actions.entries import visible_parent
from campaigns.actions.sharing import who_sees
from campaigns.markdown import render_markdown
from campaigns.models import Entry, Grant, Link, Member, Secret, Visibility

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
        links = Link.objects.visible_to(self._viewer).filter(source=self.entry)
        urls = {
            link.name_key: link.target.url_in(self._viewer.campaign)
            for link in links.select_related("target").defer(
                "target__body", "target__search_vector"
            )
        }
        return render_markdown(self.entry.body, urls)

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
        return self._listed(parent=self.entry)

    @cached_property
    def backlinks(self) -> list[Entry]:
        return self._listed(pk__in=Link.objects.filter(target=self.entry).values("source"))

    @cached_property
    def secrets(self) -> list[SecretView]:
        secrets = Secret.objects.visible_to(self._viewer).filter(entry=self.entry).order_by("pk")
        return [self._show(secret) for secret in secrets.prefetch_related("grants")]

    def _show(self, secret: Secret) -> SecretView:
        grants = {grant.member_id: grant for grant in secret.grants.all()}
        return SecretView(
            uid=secret.uid,
            field=secret.field,
            text=secret.text,
            html=render_markdown(self._field_texts.get(secret.field, secret.text)),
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

    def _listed(self, **condition: object) -> list[Entry]:
        entries = Entry.objects.visible_to(self._viewer).filter(**condition)
        return list(entries.without_bodies().by_title()[:_MOST_NEIGHBOURS])

"""The gods that one viewer can see, and how they get on."""

from dataclasses import dataclass
from functools import cached_property

from django.http import Http404

from campaigns.models import Entry, Member
from worlds.models.gods import Godhead, GodRelation

FEELINGS = {
    3: "Devoted",
    2: "Friends",
    1: "Cordial",
    0: "Indifferent",
    -1: "Cool",
    -2: "Hostile",
    -3: "Sworn enemies",
}


@dataclass(frozen=True)
class GodView:
    entry: Entry
    head: Godhead

    def __str__(self) -> str:
        return self.entry.title

    @property
    def uid(self) -> str:
        return self.entry.uid

    @property
    def initial(self) -> str:
        return self.entry.title.removeprefix("The ")[0].upper()

    @property
    def favours(self) -> str:
        return ", ".join(self.head.favours)

    @property
    def disfavours(self) -> str:
        return ", ".join(self.head.disfavours)

    def feeling_for(self, domain: str) -> int:
        return (domain in self.head.favours) - (domain in self.head.disfavours)


@dataclass(frozen=True)
class Tie:
    other: GodView
    value: int

    @property
    def feeling(self) -> str:
        return FEELINGS[self.value]


def require_gods(viewer: Member) -> None:
    if not viewer.campaign.has_gods:
        raise Http404


class Heavens:
    def __init__(self, viewer: Member) -> None:
        self._viewer = viewer

    @cached_property
    def gods(self) -> dict[str, GodView]:
        """By uid, in order of name."""
        entries = Entry.objects.visible_to(self._viewer).filter(kind="god")
        heads = Godhead.objects.filter(entry__in=entries).in_bulk()
        return {
            entry.uid: GodView(entry, heads.get(entry.pk) or Godhead(entry=entry))
            for entry in entries.without_bodies().by_title()
        }

    def find(self, uid: str) -> GodView:
        if uid not in self.gods:
            raise Http404
        return self.gods[uid]

    @cached_property
    def relations(self) -> dict[frozenset[str], int]:
        rows = GodRelation.objects.visible_to(self._viewer)
        pairs = rows.values_list("first__uid", "second__uid", "value")
        return {frozenset((first, second)): value for first, second, value in pairs}

    def ties_of(self, god: GodView) -> list[Tie]:
        """To every other god, in order of name."""
        return [
            Tie(other, self.relations.get(frozenset((god.uid, uid)), 0))
            for uid, other in self.gods.items()
            if uid != god.uid
        ]

    @property
    def domains(self) -> list[str]:
        heads = [god.head for god in self.gods.values()]
        return sorted({domain for head in heads for domain in (*head.favours, *head.disfavours)})

    @cached_property
    def pantheons(self) -> list[tuple[Entry | None, list[GodView]]]:
        """A pantheon is a faith with gods filed inside it. Gods of none come last."""
        gods = self.gods.values()
        faiths = Entry.objects.visible_to(self._viewer).filter(kind="faith").by_title()
        by_id = {f.pk: f for f in faiths.filter(pk__in=[god.entry.parent_id for god in gods])}
        groups = [
            (faith, [god for god in gods if by_id.get(god.entry.parent_id or 0) == faith])
            for faith in (*by_id.values(), None)
        ]
        return [group for group in groups if group[1]]

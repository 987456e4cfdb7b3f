"""The people around one character, as one viewer may see them."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Entry, Member
from characters.models import Acquaintance, Bond, Character
from characters.projections import SheetView, view_sheets


@dataclass(frozen=True)
class SharedEvent:
    uid: str
    text: str
    other: Entry
    is_agreed: bool
    is_ours_to_answer: bool


class Circle:
    def __init__(self, viewer: Member, character: Character) -> None:
        self._viewer, self._character = viewer, character
        self._visible = Character.objects.visible_to(viewer).with_owners().by_title()

    @cached_property
    def shared_events(self) -> list[SharedEvent]:
        return [
            self._shared(bond) for bond in Bond.objects.visible_to(self._viewer).of(self._character)
        ]

    @cached_property
    def companions(self) -> list[SheetView]:
        """The other players' characters, those still being made first."""
        others = self._visible.party().exclude(pk=self._character.pk)
        return view_sheets(self._viewer, sorted(others, key=lambda other: other.is_finished))

    @cached_property
    def acquaintances(self) -> dict[str, Entry]:
        """By the name on the sheet."""
        known = Acquaintance.objects.visible_to(self._viewer).filter(character=self._character)
        return {person.record_name: person.entry for person in known}

    @cached_property
    def followers(self) -> list[SheetView]:
        return view_sheets(self._viewer, self._visible.filter(leader=self._character))

    @property
    def recruits(self) -> list[tuple[str, str]]:
        """The NPCs who could follow them, as choices for `add_follower`."""
        free = self._visible.finished().filter(entry__owner=None, leader=None)
        named = free.exclude(pk=self._character.pk).values_list("entry__uid", "entry__title")
        return [(f"npc:{uid}", title) for uid, title in named]

    @cached_property
    def leader(self) -> Entry | None:
        if self._character.leader_id is None:
            return None
        leader = self._visible.filter(pk=self._character.leader_id).first()
        return leader.entry if leader else None

    def _shared(self, bond: Bond) -> SharedEvent:
        was_asked = bond.other == self._character
        other = bond.step.character if was_asked else bond.other
        return SharedEvent(bond.uid, str(bond), other.entry, bond.is_agreed, was_asked)

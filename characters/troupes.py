"""The characters that one member runs, and which of them is in hand."""

from functools import cached_property

from campaigns.models import Entry, Member
from characters.models import Character


class Troupe:
    def __init__(self, viewer: Member) -> None:
        self._viewer = viewer

    @cached_property
    def _characters(self) -> list[Character]:
        return list(Character.objects.played_by(self._viewer).current_first(self._viewer))

    @property
    def current(self) -> Entry | None:
        return self._characters[0].entry if self._characters else None

    @cached_property
    def choices(self) -> list[Entry]:
        """The living, by name, so that no button moves when it is pressed."""
        living = [each.entry for each in self._characters if not each.sheet.dead]
        return sorted(living, key=lambda entry: (entry.title.lower(), entry.pk))

    @cached_property
    def followers(self) -> set[int]:
        """The ids of those who follow the current character."""
        current = self.current
        return {each.pk for each in self._characters if current and each.leader_id == current.pk}

"""A character's sheet, worked out for a page."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from campaigns.models import Member
from campaigns.patience import Patience
from characters.fields import SheetField, sheet_field
from characters.models import Character
from rules import sheets
from rules.rulesets import Group, Named, RecordKind
from rules.rulesets.checks import EFFORT_MARKERS, HERO_POINTS
from rules.sheets import HealthReading, Pool, Record

_BEST_SKILLS = 6


@dataclass(frozen=True)
class Rating:
    key: str
    about: Named
    field: SheetField
    bonus: int = 0
    chance: float | None = None
    left: SheetField | None = None


class SheetView:
    def __init__(
        self, viewer: Member, character: Character, patience: Patience | None = None
    ) -> None:
        campaign = viewer.campaign
        self._viewer = viewer
        self._patience = patience or Patience()
        self.entry = character.entry
        self.is_finished = character.is_finished
        self.can_edit = character.entry.is_editable_by(viewer)
        self._sheet = character.sheet
        self._ruleset = (
            campaign.ruleset if self.is_finished else campaign.ruleset_at(character.revision_number)
        )

    @cached_property
    def fields(self) -> dict[str, SheetField]:
        return {name: self._field(name) for name in ("age", "money", "health")}

    @cached_property
    def health(self) -> HealthReading:
        return sheets.health(self._ruleset, self._sheet)

    @property
    def calling(self) -> str:
        """What they last did in life, in a few words."""
        records = self._sheet.careers or self._sheet.degrees
        return records[-1].name if records else ""

    @cached_property
    def attributes(self) -> list[Rating]:
        has_any = self.is_finished or self._sheet.attributes
        fields = self._ratings("attributes", self._ruleset.attributes if has_any else ())
        return [
            Rating(key, about, field, bonus=sheets.attribute_bonus(self._ruleset, field.value))
            for key, about, field in fields
        ]

    @cached_property
    def derived(self) -> list[tuple[Named, int]]:
        values = sheets.derived_values(self._ruleset, self._sheet)
        pool = self._ruleset.health.pool
        return [(self._ruleset.derived[key], n) for key, n in values.items() if key != pool]

    @cached_property
    def skills(self) -> list[Rating]:
        return self._skills(key for key, rank in self._sheet.skills.items() if rank)

    @cached_property
    def untrained_skills(self) -> list[Rating]:
        return self._skills(key for key in self._ruleset.skills if not self._sheet.skills.get(key))

    @cached_property
    def best_skills(self) -> list[Rating]:
        ranks = self._sheet.skills
        best = sorted(filter(ranks.get, ranks), key=lambda key: (-ranks[key], key))
        return sorted(self._skills(best[:_BEST_SKILLS]), key=lambda skill: -skill.field.value)

    @cached_property
    def points(self) -> list[Rating]:
        """The Edges and Traits that they have."""
        return [rating for rating in self._all_points if rating.field.value]

    @cached_property
    def pools(self) -> tuple[Pool, ...]:
        """All that they can spend on a roll."""
        return sheets.pools(self._ruleset, self._sheet)

    @cached_property
    def other_points(self) -> list[tuple[Named, SheetField]]:
        """Effort markers and hero points, where the rules in use have them."""
        markers, hero = self._ruleset.effort_markers, self._ruleset.hero_points
        found: list[tuple[Named, SheetField]] = []
        if markers and (left := self._left(EFFORT_MARKERS)):
            found.append((markers, left))
        if hero:
            found.append((hero, self._field(HERO_POINTS)))
        return found

    @cached_property
    def unheld_points(self) -> list[Rating]:
        return [rating for rating in self._all_points if not rating.field.value]

    @cached_property
    def records(self) -> dict[str, tuple[Record, ...]]:
        kinds: tuple[RecordKind, ...] = get_args(RecordKind)
        return {kind: self._sheet.records(kind) for kind in kinds if self._sheet.records(kind)}

    @cached_property
    def _all_points(self) -> list[Rating]:
        groups: tuple[Group, ...] = ("edges", "traits")
        return [
            Rating(key, about, field, left=self._left(key))
            for group in groups
            for key, about, field in self._ratings(group, self._ruleset.group(group))
        ]

    def _skills(self, keys: Iterable[str]) -> list[Rating]:
        return [
            Rating(key, about, field, chance=self._chance(key))
            for key, about, field in self._ratings("skills", set(keys))
        ]

    def _chance(self, skill: str) -> float | None:
        if not (self.is_finished and self.can_edit and self._viewer.sees_odds):
            return None
        inputs = sheets.check_inputs(self._ruleset, self._sheet, skill=skill)
        return self._patience.allows(lambda: self._viewer.campaign.chances(inputs).success)

    def _left(self, key: str) -> SheetField | None:
        return self._field(f"left.{key}") if any(pool.key == key for pool in self.pools) else None

    def _ratings(self, group: Group, keys: Container[str]) -> list[tuple[str, Named, SheetField]]:
        return [
            (key, about, self._field(f"{group}.{key}"))
            for key, about in self._ruleset.group(group).items()
            if key in keys
        ]

    def _field(self, name: str) -> SheetField:
        return sheet_field(self._ruleset, self._sheet, name)


def view_sheets(viewer: Member, characters: Iterable[Character]) -> list[SheetView]:
    patience = Patience()
    return [SheetView(viewer, character, patience) for character in characters]

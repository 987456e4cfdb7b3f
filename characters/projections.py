"""A character's sheet, worked out for a page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from campaigns.models import Member
from campaigns.patience import Patience
from characters.fields import SheetField, layout_field, sheet_field
from characters.injuries import Injury, injuries
from characters.models import Character
from rules import harm, sheets
from rules.dice import formula
from rules.rulesets import Group, Named, RecordKind
from rules.rulesets.checks import EFFORT_MARKERS, HERO_POINTS
from rules.rulesets.stock import Stock
from rules.sheets import Explanation, FieldReading, HealthReading, Pool, Record

_BEST_SKILLS = 6


@dataclass(frozen=True)
class Rating:
    """`level` is what counts in play, after bases and shifts. `extra` is a second field."""

    key: str
    about: Named
    field: SheetField
    level: int = 0
    bonus: int = 0
    chance: float | None = None
    extra: SheetField | None = None


@dataclass(frozen=True)
class Characteristic:
    """One that holds a list has no `field`, but a switch for each option."""

    about: Named
    held: list[Named]
    field: SheetField | None
    switches: list[SheetField]

    @property
    def lacking(self) -> list[tuple[str, str]]:
        return [(switch.name, switch.label) for switch in self.switches if switch.value == "0"]


@dataclass(frozen=True)
class LaidOut:
    reading: FieldReading
    field: SheetField | None
    working: Explanation | None


class SheetView:
    def __init__(
        self, viewer: Member, character: Character, patience: Patience | None = None
    ) -> None:
        self._viewer = viewer
        self._patience = patience or Patience()
        self._sheet = character.sheet
        self.ruleset = character.ruleset_in(viewer.campaign)
        self.entry = character.entry
        self.is_finished = character.is_finished
        self.is_being_copied = character.is_being_copied(viewer.campaign)
        self.awaits_approval = character.awaits_approval
        self.is_dead = self._sheet.dead
        self.is_vehicle = self._sheet.vehicle
        self.can_edit = character.entry.is_editable_by(viewer)
        self.can_change = self.can_edit and (self.is_finished or self.is_being_copied)
        self.can_roll = self.can_edit and self.is_finished
        self.can_manage = character.entry.is_managed_by(viewer)

    @cached_property
    def fields(self) -> dict[str, SheetField]:
        return {name: self._field(name) for name in ("age", "money", "health", "dead")}

    @cached_property
    def health(self) -> HealthReading:
        return sheets.health(self.ruleset, self._sheet)

    @cached_property
    def state(self) -> harm.State:
        return harm.state(self.ruleset, self._sheet)

    @cached_property
    def injuries(self) -> list[Injury]:
        return injuries(self.ruleset, self._sheet)

    @property
    def stock(self) -> Stock | None:
        return self.ruleset.stock.get(self._sheet.stock)

    @cached_property
    def damages(self) -> dict[str, str]:
        """The formula of each weapon that has one, and what it is in these hands."""
        ruleset, sheet = self.ruleset, self._sheet
        texts = (arm.damage for arm in harm.weapons(ruleset, sheet) if isinstance(arm.damage, str))
        return {text: harm.damage_for(ruleset, sheet, text) for text in texts}

    @property
    def calling(self) -> str:
        """What they last did in life, in a few words."""
        records = self._sheet.careers or self._sheet.degrees
        return records[-1].name if records else self.stock.name if self.stock else ""

    @property
    def rule_breaks(self) -> tuple[str, ...]:
        return sheets.rule_breaks(self.ruleset, self._sheet)

    @cached_property
    def attributes(self) -> list[Rating]:
        if not (self._sheet.attributes or self.can_change):
            return []
        values = {
            key: sheets.attribute_value(self.ruleset, self._sheet, key)
            for key in self.ruleset.attributes
        }
        return [
            Rating(
                key, about, field, values[key], sheets.attribute_bonus(self.ruleset, values[key])
            )
            for key, about, field in self._ratings("attributes", lambda key: True)
        ]

    @cached_property
    def has_bonuses(self) -> bool:
        """Whether the system in use makes anything of an attribute's bonus."""
        feeds = self.ruleset.feeds.for_system(self.ruleset.system)
        used = self.ruleset.system_in_use.used_inputs
        return any("bonus" in formula(feed).names for name, feed in feeds.items() if name in used)

    @cached_property
    def derived(self) -> list[Explanation]:
        return [sheets.explain(self.ruleset, self._sheet, key) for key in self.ruleset.derived]

    @cached_property
    def skills(self) -> list[Rating]:
        return self._rolled("skills", self._has("skills"))

    @cached_property
    def untrained_skills(self) -> list[Rating]:
        return self._rolled("skills", lambda key: not self._sheet.skills.get(key))

    @property
    def all_skills(self) -> list[Rating]:
        return self._rolled("skills", bool)

    @property
    def specialties(self) -> list[Rating]:
        return [rating for rating in self.skills if rating.extra]

    @cached_property
    def powers(self) -> list[Rating]:
        return self._rolled("powers", self._has("powers"))

    @cached_property
    def best_skills(self) -> list[Rating]:
        ranks = {
            key: n for key, n in self._sheet.skills.items() if n and key in self.ruleset.skills
        }
        best = sorted(ranks, key=lambda key: (-ranks[key], key))[:_BEST_SKILLS]
        return sorted(self._rolled("skills", best.__contains__), key=lambda skill: -skill.level)

    @cached_property
    def held(self) -> dict[str, list[Rating]]:
        """What they have of each group that is only listed, and all trackers and measures."""
        some: tuple[Group, ...] = ("advantages", "conditions")
        every: tuple[Group, ...] = ("trackers", "measures")
        return {
            group: [Rating(*each) for each in self._ratings(group, keep)]
            for group, keep in [
                *((group, self._has(group)) for group in some),
                *((group, bool) for group in every),
            ]
        }

    @cached_property
    def lacking(self) -> dict[str, list[tuple[str, str]]]:
        """The fields and names of what could be added, by group."""
        return {
            group: sorted(
                (
                    (f"{group}.{key}", about.name)
                    for key, about in self.ruleset.group(group).items()
                    if not self._sheet.group(group).get(key)
                ),
                key=lambda choice: choice[1],
            )
            for group in get_args(Group)
        }

    @cached_property
    def gear(self) -> list[Rating]:
        return [
            Rating(key, about, field, extra=self._field(f"working.{key}"))
            for key, about, field in self._ratings("gear", self._has("gear"))
        ]

    @property
    def load(self) -> float:
        return sheets.load(self.ruleset, self._sheet)

    @cached_property
    def characteristics(self) -> list[Characteristic]:
        found = []
        for key, about in self.ruleset.characteristics.items():
            options = {each: option for each, option in about.options.items() if not option.blank}
            held: list[Named] = [
                options[k] for k in self._sheet.characteristics.get(key, ()) if k in options
            ]
            field = None if about.many else self._field(f"is.{key}")
            switches = [self._field(f"is.{key}.{each}") for each in options if about.many]
            found.append(Characteristic(about, held, field, switches))
        return found

    @cached_property
    def points(self) -> list[Rating]:
        """The Edges and Traits that they have, each with its points left."""
        groups: tuple[Group, ...] = ("edges", "traits")
        return [
            Rating(key, about, field, extra=self._left(key))
            for group in groups
            for key, about, field in self._ratings(group, self._has(group))
        ]

    @cached_property
    def pools(self) -> tuple[Pool, ...]:
        """All that they can spend on a roll."""
        return sheets.pools(self.ruleset, self._sheet)

    @cached_property
    def other_points(self) -> list[tuple[Named, SheetField]]:
        """Effort markers and hero points, where the rules in use have them."""
        markers, hero = self.ruleset.effort_markers, self.ruleset.hero_points
        found: list[tuple[Named, SheetField]] = []
        if markers and (left := self._left(EFFORT_MARKERS)):
            found.append((markers, left))
        if hero:
            found.append((hero, self._field(HERO_POINTS)))
        return found

    @cached_property
    def records(self) -> dict[str, tuple[Record, ...]]:
        kinds: tuple[RecordKind, ...] = get_args(RecordKind)
        return {kind: self._sheet.records(kind) for kind in kinds if self._sheet.records(kind)}

    @cached_property
    def layout(self) -> list[tuple[Named, list[LaidOut]]]:
        sections = sheets.read_layout(self.ruleset, self._sheet).items()
        return [
            (self.ruleset.layout[key], list(map(self._lay_out, fields))) for key, fields in sections
        ]

    @property
    def all_fields(self) -> list[SheetField]:
        """All that could be edited, with what they do not have yet."""
        groups = [each for group in get_args(Group) for each in self._ratings(group, bool)]
        found = [
            *self.fields.values(),
            *(field for _, _, field in groups),
            *(rating.extra for rating in (*self.skills, *self.powers, *self.gear, *self.points)),
            *(field for _, field in self.other_points),
            *(field for each in self.characteristics for field in (each.field, *each.switches)),
            *(each.field for _, section in self.layout for each in section),
        ]
        return [field for field in found if field]

    def _lay_out(self, reading: FieldReading) -> LaidOut:
        is_worked_out = reading.field.kind == "computed" and not reading.problem
        working = sheets.explain(self.ruleset, self._sheet, reading.key) if is_worked_out else None
        return LaidOut(reading, layout_field(self.ruleset, self._sheet, reading), working)

    def _rolled(self, group: Group, keep: Callable[[str], bool]) -> list[Rating]:
        return [
            Rating(
                key,
                about,
                field,
                level=sheets.skill_level(self.ruleset, self._sheet, key),
                chance=self._chance(key),
                extra=self._specialty(key),
            )
            for key, about, field in self._ratings(group, keep)
        ]

    def _chance(self, skill: str) -> float | None:
        if not (self.can_roll and self._viewer.sees_odds):
            return None
        inputs = sheets.check_inputs(self.ruleset, self._sheet, skill=skill)
        return self._patience.allows(lambda: self._viewer.campaign.chances(inputs).success)

    def _specialty(self, skill: str) -> SheetField | None:
        can_have = (
            skill in self._sheet.specialties or self.ruleset.skill_or_power(skill).specialties
        )
        return self._field(f"specialty.{skill}") if can_have else None

    def _left(self, key: str) -> SheetField | None:
        return self._field(f"left.{key}") if any(pool.key == key for pool in self.pools) else None

    def _has(self, group: Group) -> Callable[[str], bool]:
        return lambda key: bool(self._sheet.group(group).get(key))

    def _ratings(
        self, group: Group, keep: Callable[[str], bool]
    ) -> list[tuple[str, Named, SheetField]]:
        return [
            (key, about, self._field(f"{group}.{key}"))
            for key, about in self.ruleset.group(group).items()
            if keep(key)
        ]

    def _field(self, name: str) -> SheetField:
        return sheet_field(self.ruleset, self._sheet, name)


def view_sheets(viewer: Member, characters: Iterable[Character]) -> list[SheetView]:
    patience = Patience()
    return [SheetView(viewer, character, patience) for character in characters]

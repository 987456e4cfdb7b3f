"""A fight as one immutable value. Whose turn it is, is worked out from this, and never stored."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Self

from pydantic import model_validator

from rules.errors import RulesError
from rules.harm import Arm, Blow
from rules.resolution import Check
from rules.rulesets.base import Frozen
from rules.rulesets.fights import Initiative
from rules.rulesets.stock import Station
from rules.sheets import Sheet

Side = Literal["party", "foes"]
Stage = Literal["attack", "defence", "confirmation"]


class Act(NamedTuple):
    """The action that was due in phase `slot` of a round, and the `phase` in which it was taken."""

    round: int
    slot: int
    phase: int


class Unit(Frozen):
    """One combatant, or a group of them, with one place in the order and on the ground.

    `phases` are those in which it acts this round: just the first, unless the fight has phases.
    `moved_in` is the ticket of the turn in which it last changed zone.
    """

    key: str
    name: str
    side: Side = "foes"
    is_hidden: bool = False
    zone: int = 0
    moved_in: str = ""
    rolled: int = 0
    traded: int = 0
    is_mental: bool = False
    phases: tuple[int, ...] = ()


class Combatant(Frozen):
    """`character` or `asset` is the uid of the entry whose sheet this is, if it is not its own.

    `number` tells namesakes apart. `timers` has the last round of each condition, or 0 for none.
    `weapon` and `defence` are those that it prefers.
    """

    name: str
    key: str = ""
    unit: str = ""
    number: int = 0
    sheet: Sheet = Sheet()
    character: str = ""
    asset: str = ""
    last_act: Act = Act(0, 0, 0)
    weapon: str = ""
    defence: str = ""
    timers: dict[str, int] = {}
    stations: dict[str, Station] = {}
    aboard: str = ""
    station: str = ""

    def __str__(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    @property
    def link(self) -> str:
        return self.character or self.asset


class Result(Frozen):
    """How a check went."""

    outcome: str
    label: str
    success: bool
    quality: int

    @classmethod
    def of(cls, check: Check) -> Self:
        return cls(**{name: getattr(check, name) for name in cls.model_fields})

    def as_check(self, system: str) -> Check:
        return Check(system, **dict(self), inputs={}, rolls={}, values={}, faces=())


class Exchange(Frozen):
    """An attack that is not over. It waits for the attacker, the defender, or the GM.

    One that `is_approved` has the GM's word beforehand, for any blow that is not grave.
    """

    key: str
    position: int
    attacker: str
    target: str
    waits_for: Stage
    arm: Arm
    aspect: str = ""
    result: Result | None = None
    blow: Blow | None = None
    is_approved: bool = False


class FightState(Frozen):
    """`order` has the units' keys: as ranked, or else as they joined.

    One whose start `is_undone` is over, and has nobody in it.
    """

    initiative: Initiative
    ranked_by: str = ""
    round: int = 1
    is_over: bool = False
    is_undone: bool = False
    order: tuple[str, ...] = ()
    units: dict[str, Unit] = {}
    combatants: dict[str, Combatant] = {}
    exchanges: dict[str, Exchange] = {}

    def combatant(self, key: str) -> Combatant:
        if key not in self.combatants:
            raise RulesError("They are not in this fight.")
        return self.combatants[key]

    def exchange(self, key: str, stage: Stage | None = None) -> Exchange:
        exchange = self.exchanges.get(key)
        if exchange is None or stage not in (None, exchange.waits_for):
            raise RulesError("That attack has been dealt with already.")
        return exchange

    @property
    def next_position(self) -> int:
        return max((each.position for each in self.exchanges.values()), default=0) + 1

    def unit_of(self, combatant: Combatant) -> Unit:
        return self.units[combatant.unit]

    def members(self, unit: Unit) -> list[Combatant]:
        members = (each for each in self.combatants.values() if each.unit == unit.key)
        return sorted(members, key=lambda each: each.number)

    def one_or_all(self, combatant: Combatant, as_group: bool) -> list[Combatant]:
        return self.members(self.unit_of(combatant)) if as_group else [combatant]

    def everyone(self) -> list[Combatant]:
        return [each for key in self.order for each in self.members(self.units[key])]

    def crew(self, vehicle: Combatant) -> list[Combatant]:
        return [each for each in self.combatants.values() if each.aboard == vehicle.key]

    def is_hidden(self, combatant: Combatant) -> bool:
        return self.unit_of(combatant).is_hidden

    def waiting(self) -> list[Exchange]:
        return sorted(self.exchanges.values(), key=lambda each: (each.position, each.key))

    def in_the_open(self) -> Self:
        """The fight that players see. No rule lets anything in it depend on what is left out."""
        return self.without(each for each in self.combatants.values() if self.is_hidden(each))

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)

    def with_unit(self, unit: Unit, **fields: object) -> Self:
        now = self.units.get(unit.key, unit).model_copy(update=fields)
        return self.changed(units=self.units | {unit.key: now})

    def with_combatant(self, combatant: Combatant, **fields: object) -> Self:
        now = self.combatants.get(combatant.key, combatant).model_copy(update=fields)
        return self.changed(combatants=self.combatants | {combatant.key: now})

    def with_exchange(self, exchange: Exchange, **fields: object) -> Self:
        now = exchange.model_copy(update=fields)
        return self.changed(exchanges=self.exchanges | {exchange.key: now})

    def without_exchange(self, exchange: Exchange) -> Self:
        return self.changed(
            exchanges={k: e for k, e in self.exchanges.items() if k != exchange.key}
        )

    def without(self, leavers: Iterable[Combatant]) -> Self:
        gone = {each.key for each in leavers}
        staying = {
            key: each.model_copy(update={"aboard": "", "station": ""})
            if each.aboard in gone
            else each
            for key, each in self.combatants.items()
            if key not in gone
        }
        units = {each.unit: self.units[each.unit] for each in staying.values()}
        return self.changed(
            combatants=staying,
            units=units,
            order=tuple(key for key in self.order if key in units),
            exchanges={
                k: e for k, e in self.exchanges.items() if not {e.attacker, e.target} & gone
            },
        )

    def to_json(self) -> dict[str, Any]:
        """Without the sheets that are kept elsewhere, and without the empty parts of the rest."""
        data = self.model_dump(mode="json", exclude={"combatants": {"__all__": {"sheet"}}})
        for key, each in self.combatants.items():
            if not each.link:
                sheet = each.sheet.model_dump(mode="json", exclude_defaults=True)
                data["combatants"][key]["sheet"] = sheet
        return data

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        named = {key for each in self.exchanges.values() for key in (each.attacker, each.target)}
        named |= {each.aboard for each in self.combatants.values() if each.aboard}
        units = {each.unit for each in self.combatants.values()}
        if not (named <= self.combatants.keys() and units == self.units.keys() == {*self.order}):
            raise ValueError("it names someone who is not in it")
        return self

"""A fight as one viewer may see it: the order, and how everyone is doing."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Entry, Event
from campaigns.models.events import EventQuerySet
from play.fights.engagements import Engagement
from play.fights.prompts import Pending, Prompt, pending_for, prompts_for
from rules import harm
from rules.fights import initiative, ranks, rounds
from rules.fights.arms import station_of, weapons
from rules.fights.state import Combatant, Unit
from rules.sheets import health


@dataclass(frozen=True)
class Fighter:
    """`figures` are the numbers behind its `words`, for those who may know them."""

    key: str
    name: str
    number: int
    words: str
    figures: str
    is_hurt: bool
    is_down: bool
    conditions: list[tuple[str, str, int]]
    post: str
    is_mine: bool
    entry: Entry | None


@dataclass(frozen=True)
class Trade:
    """`sooner` and `surer` are the trades one point either way, where they are allowed."""

    key: str
    name: str
    initiative: int
    modifier: int
    sooner: int | None
    surer: int | None


@dataclass(frozen=True)
class Row:
    """One place in the order. `phases` pairs each that it acts in with whether it is to come."""

    key: str
    title: str
    side: str
    is_hidden: bool
    is_up: bool
    is_waiting: bool
    score: float | None
    phases: list[tuple[int, bool]]
    zone: str
    weapons: list[str]
    fighters: list[Fighter]

    @property
    def first(self) -> Fighter:
        return self.fighters[0]

    @property
    def is_down(self) -> bool:
        return all(each.is_down for each in self.fighters)

    @property
    def summary(self) -> str:
        if len(self.fighters) == 1:
            return self.first.words
        counts = Counter(each.words.lower() for each in self.fighters)
        return ", ".join(f"{count} {words}" for words, count in counts.most_common())

    @property
    def conditions(self) -> list[tuple[str, str, int]]:
        return list(dict.fromkeys(held for each in self.fighters for held in each.conditions))


class Board:
    def __init__(self, engagement: Engagement) -> None:
        self._engagement, self._viewer = engagement, engagement.viewer
        self._ruleset, self._fight = engagement.ruleset, engagement.seen
        row, fight = engagement.row, self._fight
        self.uid, self.name, self.scene, self.is_over = row.uid, row.name, row.scene, row.is_over
        self.round, self.initiative, self.ranked_by = fight.round, fight.initiative, fight.ranked_by
        self.is_undone = fight.is_undone
        self._turns = [] if self.is_over else initiative.turns(self._ruleset, fight)

    @property
    def phase(self) -> int | None:
        is_counted = self.initiative == "phases" and self._turns
        return initiative.phase_now(self._ruleset, self._fight) if is_counted else None

    @cached_property
    def rows(self) -> list[Row]:
        ruleset, fight = self._ruleset, self._fight
        units = [fight.units[key] for key in fight.order]
        units.sort(key=lambda unit: initiative.standing(ruleset, fight, unit))
        if self.initiative == "phases":
            places = {turn.unit.key: place for place, turn in enumerate(self._turns)}
            units.sort(key=lambda unit: places.get(unit.key, len(places)))
        return [self._row(unit) for unit in units]

    @property
    def placed_rows(self) -> list[tuple[Row | None, Row, Row | None]]:
        """Each row between its neighbours."""
        return list(zip([None, *self.rows], self.rows, [*self.rows[1:], None], strict=False))

    @property
    def up(self) -> Row | None:
        return next((row for row in self.rows if row.is_up), None)

    @cached_property
    def prompts(self) -> list[Prompt]:
        return prompts_for(self._engagement, self._turns)

    @cached_property
    def pending(self) -> list[Pending]:
        return pending_for(self._engagement)

    @property
    def blows(self) -> list[Pending]:
        return [each for each in self.pending if each.stage == "confirmation"]

    @property
    def undefended(self) -> list[Pending]:
        return [each for each in self.pending if each.stage == "defence" and each.is_mine]

    @property
    def awaited(self) -> list[str]:
        """Whom the attacks in progress are waiting for, apart from the viewer."""
        names = (
            {"attack": each.attacker.name, "defence": f"{each.target.name} to defend"}.get(
                each.stage, "the GM"
            )
            for each in self.pending
            if not each.is_mine or (self._viewer.is_gm and each.stage == "defence")
        )
        return list(dict.fromkeys(names))

    @cached_property
    def is_won(self) -> bool:
        return rounds.is_won(self._ruleset, self._fight)

    @cached_property
    def trades(self) -> list[Trade]:
        """For those whom the viewer runs, and who have yet to act."""
        mine = (t for t in self._turns if self._engagement.is_run_by_viewer(t.actors[0]))
        trades = (self.trade_of(turn.actors[0]) for turn in mine)
        return list(filter(None, trades))

    def trade_of(self, combatant: Combatant) -> Trade | None:
        unit = self._fight.unit_of(combatant)
        if self.initiative != "traded" or initiative.has_acted(self._fight, unit):
            return None
        allowed = initiative.trade_range(self._ruleset, unit)
        sooner, surer = (n if n in allowed else None for n in (unit.traded + 1, unit.traded - 1))
        modifier = -unit.traded * self._ruleset.fights.traded.worth
        return Trade(combatant.key, unit.name, unit.rolled + unit.traded, modifier, sooner, surer)

    def steps(self) -> EventQuerySet:
        return self._engagement.steps().as_lines()

    @cached_property
    def latest(self) -> Event | None:
        """The last step that stands. For a player, the last that was worth telling."""
        steps = self.steps().standing().prefetch_related(None)
        return (steps if self._viewer.is_gm else steps.filter(in_feed=True)).first()

    @property
    def undo_warning(self) -> str:
        """One press too many must not cost the foes that were improvised for it."""
        is_start = self.latest and self.latest.kind == "fight.started"
        return "Undo the start of this fight? Everyone leaves it." if is_start else ""

    def fighter(self, combatant: Combatant) -> Fighter:
        ruleset, fight, engagement = self._ruleset, self._fight, self._engagement
        state, station = harm.state(ruleset, combatant.sheet), station_of(fight, combatant)
        vehicle = fight.combatants.get(combatant.aboard)
        return Fighter(
            key=combatant.key,
            name=str(combatant),
            number=combatant.number,
            words=state.words,
            figures=self._figures(combatant) if engagement.shows_numbers(combatant) else "",
            is_hurt=bool(combatant.sheet.damage or combatant.sheet.wounds),
            is_down=state.down,
            conditions=rounds.conditions_of(ruleset, fight, combatant),
            post=f"{station.name if station else 'Passenger'}, {vehicle}" if vehicle else "",
            is_mine=engagement.is_run_by_viewer(combatant),
            entry=engagement.entry_of(combatant),
        )

    def _figures(self, combatant: Combatant) -> str:
        if combatant.sheet.mook:
            return ""
        pool = health(self._ruleset, combatant.sheet)
        if pool.pooled:
            return f"{pool.current}/{pool.maximum}"
        return f"injury {pool.injury}" if pool.injury else ""

    def _row(self, unit: Unit) -> Row:
        ruleset, fight = self._ruleset, self._fight
        members, zones = fight.members(unit), ruleset.fights.zones
        turn = next((each for each in self._turns if each.unit.key == unit.key), None)
        # A rolled initiative is on the table for all to see. The other kinds come from the sheet.
        is_known = self._engagement.shows_numbers(members[0])
        has_phases = is_known and self.initiative == "phases"
        return Row(
            key=unit.key,
            title=ranks.title(fight, unit),
            side=unit.side,
            is_hidden=unit.is_hidden,
            is_up=bool(turn and turn is self._turns[0]),
            is_waiting=turn is not None,
            score=initiative.score(ruleset, fight, unit)
            if is_known or self.initiative == "traded"
            else None,
            phases=[(n, bool(turn and n >= turn.phase)) for n in unit.phases if n and has_phases],
            zone=zones.name_of(unit.zone) if zones and unit.zone else "",
            weapons=[arm.name for arm in weapons(ruleset, fight, members[0])] if is_known else [],
            fighters=[self.fighter(each) for each in members],
        )

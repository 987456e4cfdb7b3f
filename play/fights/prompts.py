"""What a fight is waiting for from one viewer, and the choices that they have."""

from dataclasses import dataclass
from itertools import groupby

from play.checks import Attempt
from play.fights.engagements import Engagement
from play.fights.rolls import defence_task
from rules import harm
from rules.fights import attacks, initiative, ranks
from rules.fights.arms import enemies, station_of
from rules.fights.initiative import Turn
from rules.fights.state import Combatant, Exchange, FightState, Stage
from rules.harm import Blow, Defence
from rules.rulesets import Ruleset

_MOST_BUTTONS = 8


@dataclass(frozen=True)
class Target:
    key: str
    name: str
    number: int
    words: str

    @classmethod
    def of(cls, ruleset: Ruleset, each: Combatant) -> "Target":
        return cls(each.key, str(each), each.number, harm.state(ruleset, each.sheet).words)


@dataclass(frozen=True)
class Prompt:
    """An action that the viewer can take now. `size` counts those of a group who share it."""

    key: str
    name: str
    ticket: str
    size: int
    is_played: bool
    is_early: bool
    modifier: int
    targets: list[tuple[str, list[Target]]]
    patients: list[tuple[str, str]]
    moves: list[tuple[int, str]]
    station: str

    @property
    def every_target(self) -> list[Target]:
        return [each for _, group in self.targets for each in group]

    @property
    def first_targets(self) -> list[Target]:
        """As many as fit on the GM screen as buttons."""
        return self.every_target[:_MOST_BUTTONS]


@dataclass(frozen=True)
class Pending:
    """An attack that is not over. Only a GM gets its `blow`.

    `outcome` is how the target will be, once this blow and those before it have landed.
    """

    key: str
    stage: Stage
    attacker: Target
    target: Target
    weapon: str
    is_mine: bool
    defences: list[tuple[Defence, float | None]]
    blow: Blow | None
    locations: dict[str, str]
    outcome: str


def prompts_for(engagement: Engagement, turns: list[Turn]) -> list[Prompt]:
    """A GM is prompted for whoever is up, and a player for those of theirs who may act."""
    ruleset, fight = engagement.ruleset, engagement.seen
    if engagement.viewer.is_gm:
        return [_prompt(engagement, turn, is_early=False) for turn in turns[:1]]
    return [
        _prompt(engagement, turn, is_early=turn is not turns[0])
        for turn in turns
        if engagement.is_run_by_viewer(turn.actors[0])
        and initiative.may_act(ruleset, fight, turn.actors[0])
    ]


def pending_for(engagement: Engagement) -> list[Pending]:
    ruleset, fight = engagement.ruleset, engagement.state
    sheets, pending = {key: each.sheet for key, each in fight.combatants.items()}, []
    for exchange in fight.waiting():
        outcome = ""
        if exchange.blow and engagement.viewer.is_gm:
            hurt = harm.apply_blow(ruleset, sheets[exchange.target], exchange.blow)
            sheets[exchange.target], outcome = hurt, harm.state(ruleset, hurt).words
        pending.append(_pending(engagement, exchange, outcome))
    return pending


def _prompt(engagement: Engagement, turn: Turn, *, is_early: bool) -> Prompt:
    ruleset, fight, actor = engagement.ruleset, engagement.seen, turn.actors[0]
    ticket, station = initiative.ticket(fight, turn.phase), station_of(fight, actor)
    targets = [
        (name, [Target.of(ruleset, each) for each in group])
        for name, group in groupby(enemies(ruleset, fight, actor), key=lambda each: each.name)
    ]
    return Prompt(
        key=actor.key,
        name=str(actor) if len(turn.actors) == 1 else f"{actor.name} ×{len(turn.actors)}",
        ticket=ticket,
        size=len(turn.actors),
        is_played=engagement.player_character(actor) is not None,
        is_early=is_early,
        modifier=sum(n for _, n in initiative.action_modifiers(ruleset, fight, actor)),
        targets=targets,
        patients=[
            (each.key, attacks.aid_name(each)) for each in attacks.patients(ruleset, fight, actor)
        ],
        moves=[] if is_early else _moves(ruleset, fight, actor, ticket),
        station=station.name if station else "",
    )


def _moves(
    ruleset: Ruleset, fight: FightState, actor: Combatant, ticket: str
) -> list[tuple[int, str]]:
    zones, lead = ruleset.fights.zones, ranks.travelling_together(fight, fight.unit_of(actor))[0]
    if zones is None or lead.moved_in == ticket or (actor.aboard and not actor.station):
        return []
    return [(zone, name) for zone, name in enumerate(zones.names) if abs(zone - lead.zone) == 1]


def _pending(engagement: Engagement, exchange: Exchange, outcome: str) -> Pending:
    ruleset, fight, viewer = engagement.ruleset, engagement.state, engagement.viewer
    attacker, target = fight.combatants[exchange.attacker], fight.combatants[exchange.target]
    awaited = {"attack": attacker, "defence": target}.get(exchange.waits_for)
    is_mine = engagement.is_run_by_viewer(awaited) if awaited else viewer.is_gm
    is_defending = is_mine and exchange.waits_for == "defence"
    defences = attacks.defences(ruleset, fight, exchange) if is_defending else []
    blow = exchange.blow if viewer.is_gm else None
    return Pending(
        key=exchange.key,
        stage=exchange.waits_for,
        attacker=Target.of(ruleset, attacker),
        target=Target.of(ruleset, target),
        weapon=exchange.arm.name,
        is_mine=is_mine,
        defences=[(each, _chance(engagement, exchange, each)) for each in defences],
        blow=blow,
        locations=harm.locations(ruleset, target.sheet) if blow else {},
        outcome=outcome,
    )


def _chance(engagement: Engagement, exchange: Exchange, defence: Defence) -> float | None:
    if not (defence.rolled and engagement.viewer.sees_odds):
        return None
    task = defence_task(engagement.state, exchange, defence)
    return engagement.viewer.campaign.chances(task.inputs(engagement.ruleset, Attempt())).success

"""From a choice of targets to the rolls that it calls for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from rules.dice import DiceSource
from rules.errors import RulesError
from rules.fights import attacks, initiative
from rules.fights.arms import (
    can_act,
    enemies,
    is_down,
    is_sheltered,
    range_modifier,
    weapon_for,
    weapons,
)
from rules.fights.notes import Note, Step
from rules.fights.state import Combatant, Exchange, FightState, Result
from rules.harm import Arm
from rules.resolution import Check
from rules.rulesets import Ruleset


@dataclass(frozen=True)
class Aim:
    """All texts are keys. `ticket` names the action that it takes, or `opening` a free attack.

    `as_group` has each of the attacker's group roll, sharing the targets out among them.
    """

    targets: Sequence[str] = ()
    weapon: str = ""
    aspect: str = ""
    ticket: str = ""
    opening: str = ""
    as_group: bool = False


@dataclass(frozen=True)
class Shot:
    """One roll."""

    attacker: Combatant
    targets: Sequence[Combatant]
    arm: Arm
    aspect: str
    modifiers: Sequence[tuple[str, int]]

    @property
    def purpose(self) -> str:
        return f"{self.arm.name} at {', '.join(map(str, self.targets))}"


def weapons_that_reach(
    ruleset: Ruleset, fight: FightState, attacker: Combatant, target: Combatant
) -> list[Arm]:
    arms = weapons(ruleset, fight, attacker)
    return [
        arm for arm in arms if range_modifier(ruleset, fight, attacker, target, arm) is not None
    ]


def targets_for(
    ruleset: Ruleset, fight: FightState, attacker: Combatant, arm: Arm
) -> list[Combatant]:
    """Whom this weapon reaches: enemies first, then friends, and last the fallen."""
    side = fight.unit_of(attacker).side
    within = (
        each
        for each in fight.everyone()
        if each.key != attacker.key
        and not (fight.is_hidden(each) or each.sheet.dead or is_sheltered(ruleset, fight, each))
        and range_modifier(ruleset, fight, attacker, each, arm) is not None
    )
    return sorted(
        within, key=lambda each: (is_down(ruleset, each), fight.unit_of(each).side == side)
    )


def suggested(ruleset: Ruleset, fight: FightState, attacker: Combatant, aim: Aim) -> Aim:
    """A half-made choice, filled in or cut down to one that can be rolled."""
    if aim.opening:
        return aim
    keys = aim.targets or [each.key for each in enemies(ruleset, fight, attacker)[:1]]
    if not keys:
        raise RulesError(f"No enemy is within {attacker}’s reach.")
    arm = weapon_for(ruleset, fight, attacker, fight.combatant(keys[0]), aim.weapon)
    return replace(aim, targets=keys if aim.as_group else keys[: arm.targets])


def plan(ruleset: Ruleset, fight: FightState, attacker: Combatant, aim: Aim) -> list[Shot]:
    if not can_act(ruleset, attacker):
        raise RulesError(f"{attacker} cannot act.")
    if aim.opening:
        opening = fight.exchange(aim.opening, "attack")
        if opening.attacker != attacker.key:
            raise RulesError(f"That free attack is not {attacker}’s.")
        return [Shot(attacker, [fight.combatants[opening.target]], opening.arm, "", [])]
    targets = [fight.combatant(key) for key in dict.fromkeys(aim.targets)]
    if not targets:
        raise RulesError("Pick a target.")
    for target in targets:
        if target.key == attacker.key:
            raise RulesError(f"{attacker} needs a target other than themselves.")
        if fight.is_hidden(target):
            raise RulesError(f"{target} is hidden. Reveal them first.")
        if is_sheltered(ruleset, fight, target):
            raise RulesError(f"{target} is safe inside {fight.combatants[target.aboard]}.")
    if not aim.as_group:
        return [_shot(ruleset, fight, attacker, targets, aim)]
    pairs = zip(initiative.in_step_with(ruleset, fight, attacker), cycle(targets))
    return [_shot(ruleset, fight, each, [target], aim) for each, target in pairs]


def fire(
    ruleset: Ruleset,
    fight: FightState,
    shot: Shot,
    check: Check | None,
    dice: DiceSource,
    *,
    key: str,
    played: Collection[str],
    is_approved: bool = False,
) -> Step:
    """Carry a rolled attack as far as it goes. The `played` roll for themselves, in the log.

    With no `check`, only the table knows whether it hits, so it cannot be approved beforehand.
    """
    step, attacker = Step(fight), shot.attacker
    shown = None if attacker.key in played else check
    for number, target in enumerate(shot.targets):
        exchange = Exchange(
            key=f"{key}-{number}",
            position=step.fight.next_position,
            attacker=attacker.key,
            target=target.key,
            waits_for="defence",
            arm=shot.arm,
            aspect=shot.aspect,
            result=Result.of(check) if check else None,
            is_approved=is_approved and check is not None,
        )
        fight = step.fight.with_exchange(exchange)
        if target.key in played and attacks.needs_asking(ruleset, fight, exchange):
            text = f"{attacker} attacks {target} with {shot.arm.name}."
            step = step.then(Step(fight, [Note(text, attacker, check=shown)]))
        else:
            step = step.then(attacks.defend_unasked(ruleset, fight, exchange, dice, shown))
    return step


def _shot(
    ruleset: Ruleset, fight: FightState, attacker: Combatant, targets: list[Combatant], aim: Aim
) -> Shot:
    arm = weapon_for(ruleset, fight, attacker, targets[0], aim.weapon)
    if len(targets) > arm.targets:
        most = "one target" if arm.targets == 1 else f"{arm.targets} targets"
        raise RulesError(f"{arm.name} can strike {most} at most.")
    modifiers = initiative.action_modifiers(ruleset, fight, attacker) if aim.ticket else []
    if at_range := min(_range(ruleset, fight, attacker, each, arm) for each in targets):
        modifiers.append(("Range", at_range))
    return Shot(attacker, targets, arm, aim.aspect if aim.aspect in arm.aspects else "", modifiers)


def _range(
    ruleset: Ruleset, fight: FightState, attacker: Combatant, target: Combatant, arm: Arm
) -> int:
    modifier = range_modifier(ruleset, fight, attacker, target, arm)
    if modifier is None:
        raise RulesError(f"{target} is out of reach of {arm.name}.")
    return modifier

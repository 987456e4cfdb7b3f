"""The checks that a fight calls for, whether a character makes them or a foe with no entry."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError

from campaigns.models import Entry
from play.checks import Attempt, Occasion
from rules.fights import attacks, initiative
from rules.fights.aiming import Shot
from rules.fights.arms import station_of
from rules.fights.state import Combatant, Exchange, FightState
from rules.harm import Defence
from rules.rulesets import Ruleset
from rules.sheets import check_inputs

_ATTRIBUTE = "attribute."


@dataclass(frozen=True)
class Task:
    roller: Combatant
    purpose: str
    skill: str | None = None
    attribute: str | None = None
    modifiers: Sequence[tuple[str, int]] = ()

    @property
    def is_rolled(self) -> bool:
        return bool(self.skill or self.attribute)

    def as_attempt(self, chosen: Attempt, scene: Entry | None) -> Attempt:
        """The player chooses points and modifiers, but not the skill or a difficulty."""
        return replace(
            chosen,
            skill=self.skill,
            attribute=self.attribute or (chosen.attribute if self.skill else None),
            occasion=Occasion(self.purpose, self.modifiers, difficulty="", scene=scene),
        )

    def inputs(self, ruleset: Ruleset, chosen: Attempt) -> dict[str, int]:
        if unknown := set(chosen.situations) - ruleset.modifiers.keys():
            raise ValidationError(f"There is no modifier called “{min(unknown)}”.")
        situation = sum(ruleset.modifiers[key].value for key in set(chosen.situations))
        return check_inputs(
            ruleset,
            self.roller.sheet,
            skill=self.skill,
            attribute=self.attribute,
            modifier=chosen.modifier + situation + sum(amount for _, amount in self.modifiers),
        )


def attack_task(shot: Shot) -> Task:
    return Task(shot.attacker, shot.purpose, shot.arm.skill, modifiers=shot.modifiers)


def defence_task(fight: FightState, exchange: Exchange, defence: Defence) -> Task:
    purpose = f"{defence.name} against {fight.combatants[exchange.attacker]}"
    return Task(fight.combatants[exchange.target], purpose, defence.skill, defence.attribute)


def aid_task(ruleset: Ruleset, fight: FightState, healer: Combatant, patient: Combatant) -> Task:
    attacks.check_aid(ruleset, fight, healer, patient)
    rule = ruleset.harm.repair if patient.sheet.vehicle else ruleset.harm.first_aid
    modifiers = initiative.action_modifiers(ruleset, fight, healer)
    task = Task(healer, attacks.aid_name(patient), modifiers=modifiers)
    return replace(task, skill=rule.skill, attribute=rule.attribute) if rule else task


def abilities(ruleset: Ruleset, fight: FightState, roller: Combatant) -> dict[str, str]:
    """Names, by a skill's or power's key or by `attribute.` and one's. The likeliest come first."""
    sheet, station = roller.sheet, station_of(fight, roller)
    ranks = sheet.skills | sheet.powers
    known = ruleset.skills | {key: p for key, p in ruleset.powers.items() if ranks.get(key)}
    keys = sorted(known, key=lambda key: (not station or key != station.skill, -ranks.get(key, 0)))
    names = {key: known[key].name for key in keys}
    return names | {_ATTRIBUTE + key: each.name for key, each in ruleset.attributes.items()}


def check_task(
    ruleset: Ruleset, fight: FightState, roller: Combatant, ability: str, *, takes_action: bool
) -> Task:
    name = abilities(ruleset, fight, roller).get(ability)
    if name is None:
        raise ValidationError("Choose a skill or an attribute from the list.")
    modifiers = initiative.action_modifiers(ruleset, fight, roller) if takes_action else []
    if ability.startswith(_ATTRIBUTE):
        return Task(roller, name, attribute=ability.removeprefix(_ATTRIBUTE), modifiers=modifiers)
    return Task(roller, name, skill=ability, modifiers=modifiers)

"""A fight with no database, on dice that a test can load."""

from rules import harm
from rules.dice import SeededDice
from rules.fights import aiming, initiative, ranks, rounds
from rules.fights.aiming import Aim
from rules.fights.foes import Foes, pattern
from rules.fights.state import Combatant, FightState, Result, Unit
from rules.rulesets import shipped_ruleset
from rules.sheets import Sheet


class Always:
    """Dice that all show one face, or their highest if they lack it."""

    def __init__(self, face):
        self.face = face

    def roll(self, sides):
        return min(self.face, sides)


class Skirmish:
    """A unit's key is its name, and its first member is `skirmish[name]`."""

    def __init__(self, ruleset="starfarer", kind=None):
        self.rules = shipped_ruleset(ruleset)
        self.fight = FightState(initiative=kind or self.rules.fights.initiative)
        self.dice = SeededDice("skirmish")
        self.told = []

    def __getitem__(self, name):
        return self.fight.members(self.fight.units[name])[0]

    def unit(self, name):
        return self.fight.units[name]

    def take(self, step):
        self.fight = step.fight
        self.told += [note.text for note in step.notes]

    def person(self, name, rolled=3, side="party", sheet=None, unit=None, **attributes):
        ratings = dict.fromkeys(self.rules.attributes, 10) | attributes
        one = Combatant(name=name, sheet=Sheet(attributes=ratings, **sheet or {}))
        self._join(Unit(key=name, name=name, side=side, **unit or {}), one, 1, rolled)

    def foes(self, key, stock="pirate", count=1, rolled=3, sketch=None, **unit):
        one = pattern(self.rules, Foes(stock=stock, sketch=sketch, name=key if sketch else ""))
        self._join(Unit(key=key, name=one.name, **unit), one, count, rolled)

    def _join(self, unit, one, count, rolled):
        self.take(ranks.join(self.rules, self.fight, unit, one, count, Always(rolled)))

    def order(self, fight=None):
        return [turn.unit.key for turn in initiative.turns(self.rules, fight or self.fight)]

    def ticket(self, name):
        slots = initiative.slots_left(self.rules, self.fight, self[name])
        return initiative.ticket(self.fight, slots[0])

    def pass_turn(self, name):
        actors = initiative.in_step_with(self.rules, self.fight, self[name])
        self.fight = initiative.use_action(self.rules, self.fight, actors, self.ticket(name))
        self.take(rounds.carry_on(self.rules, self.fight, Always(3)))

    def plan(self, name, *targets, **aim):
        aim = Aim(targets=[each.key for each in targets], ticket=self.ticket(name), **aim)
        return aiming.plan(self.rules, self.fight, self[name], aim)

    def fire(self, shot, outcome="success", quality=10, played=()):
        is_success = outcome in ("success", "critical")
        result = Result(outcome=outcome, label=outcome, success=is_success, quality=quality)
        check, key = result.as_check(self.rules.system), f"shot{len(self.told)}"
        self.take(
            aiming.fire(self.rules, self.fight, shot, check, self.dice, key=key, played=played)
        )

    def words(self, name):
        members = self.fight.members(self.unit(name))
        return [harm.state(self.rules, each.sheet).words for each in members]

"""What the end of a round does to the hurt."""

from rules.dice import DiceSource
from rules.harm._blows import Change, dead_if_drained
from rules.harm._kinds import endurance, rolled
from rules.harm._state import state
from rules.rulesets import Ruleset
from rules.sheets import Sheet


def end_round(ruleset: Ruleset, sheet: Sheet, source: DiceSource) -> Change:
    if sheet.dead or sheet.mook or sheet.vehicle:
        return Change(sheet)
    steps, lost = [], sum(wound.bleeding for wound in sheet.wounds.values())
    if lost:
        steps.append("Loses more blood.")
    if state(ruleset, sheet).dying and ruleset.harm.constitution.dying_loses:
        lost += ruleset.harm.constitution.dying_loses
        steps.append("Slips closer to death.")
    if lost:
        sheet = dead_if_drained(ruleset, sheet.changed(damage=sheet.damage + lost))
    if sheet.dead:
        return Change(sheet, ("Dies.",))
    if sheet.out == "stunned":
        if rolled(ruleset.harm.levels.comes_round, source, endurance=endurance(ruleset, sheet)) > 0:
            return Change(sheet.changed(out=""), (*steps, "Shakes off the stun."))
        steps.append("Is still stunned.")
    return Change(sheet, tuple(steps))

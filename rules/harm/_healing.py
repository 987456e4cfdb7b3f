"""What one day does to the hurt."""

from math import ceil

from rules.dice import DiceSource
from rules.harm._blows import Change, dead_if_drained
from rules.harm._care import remove_wound, stanched
from rules.harm._kinds import endurance, rolled
from rules.harm._state import state
from rules.harm._wounds import healing_rate
from rules.rulesets import Ruleset
from rules.sheets import Sheet, Wound, health, kind_of_harm


def rest_day(
    ruleset: Ruleset, sheet: Sheet, source: DiceSource, *, comfort: bool = False
) -> Change:
    """Whoever is left dying dies. `comfort`, as of a good bed, counts as care for the day."""
    if sheet.dead or sheet.vehicle or not (sheet.damage or sheet.wounds or sheet.out):
        return Change(sheet)
    before, steps = state(ruleset, sheet), []
    if before.dying and ruleset.harm.constitution.dying_loses:
        return Change(sheet.changed(dead=True), ("Dies for want of first aid.",))
    if before.bleeding:
        lost = ruleset.harm.bleeds_for_rounds * sum(w.bleeding for w in sheet.wounds.values())
        sheet = dead_if_drained(ruleset, stanched(sheet).changed(damage=sheet.damage + lost))
        if sheet.dead:
            return Change(sheet, ("Bleeds to death.",))
        steps.append("Loses much blood before the bleeding stops.")
    sheet = _refilled(ruleset, sheet.changed(out=""), cared_for=sheet.cared_for or comfort)
    for key in sorted(sheet.wounds, key=int):
        old = sheet.wounds[key]
        new = _after_a_day(ruleset, sheet, old, source, comfort)
        sheet = sheet.changed(wounds=sheet.wounds | {key: new})
        if new.fever >= ruleset.harm.wounds.fever.kills:
            return Change(sheet.changed(dead=True), (*steps, f"{old.name}: the fever kills."))
        if bool(new.fever) != bool(old.fever):
            steps.append(f"{old.name}: {'it is infected' if new.fever else 'the fever breaks'}.")
        if not (new.points or new.fever):
            sheet = remove_wound(sheet, key)
            steps.append(f"{old.name}: healed.")
    pool = health(ruleset, sheet)
    sheet = sheet.changed(
        stable=sheet.stable and pool.current < 0,
        cared_for=sheet.cared_for and pool.current < pool.maximum,
    )
    return Change(sheet, tuple(steps))


def _refilled(ruleset: Ruleset, sheet: Sheet, *, cared_for: bool) -> Sheet:
    """A pool mends its own damage first, and then any wounds from another kind of harm."""
    rule, pool = ruleset.harm.constitution, health(ruleset, sheet)
    mended = ceil(pool.maximum * (rule.care_percent if cared_for else rule.rest_percent) / 100)
    damage, wounds = max(0, sheet.damage - mended), dict(sheet.wounds)
    spare = max(0, mended - sheet.damage) if pool.pooled else 0
    for key in sorted(wounds, key=int) if pool.pooled else ():
        taken = min(spare, wounds[key].points)
        spare -= taken
        wounds[key] = _mended(wounds[key], taken).model_copy(update={"fever": 0})
    return sheet.changed(damage=damage, wounds=wounds)


def _after_a_day(
    ruleset: Ruleset, sheet: Sheet, wound: Wound, source: DiceSource, comfort: bool
) -> Wound:
    kind, hardiness = kind_of_harm(ruleset, sheet), endurance(ruleset, sheet)
    if kind == "constitution":
        return wound
    if kind == "levels":
        levels = ruleset.harm.levels
        names = {
            "endurance": hardiness,
            "body": health(ruleset, sheet).maximum,
            "treated": int(comfort or wound.treated in ("success", "critical")),
            "broken": int(wound.broken),
        }
        faded = min(wound.bruising, max(0, rolled(levels.bruises_heal, source, **names)))
        faded = 0 if wound.broken else faded
        rested = {"points": wound.points - faded, "bruising": wound.bruising - faded, "fever": 0}
        return _mended(wound.model_copy(update=rested), rolled(levels.heals, source, **names))
    rule = ruleset.harm.wounds
    names = {"rate": healing_rate(ruleset, wound) + comfort, "endurance": hardiness}
    if wound.fever:
        fever = max(0, wound.fever + rolled(rule.fever.change, source, **names))
        return wound.model_copy(update={"fever": fever, "can_treat": fever > 0})
    if wound.open and rolled(rule.infection, source, **names) > 0:
        return wound.model_copy(update={"fever": rule.fever.starts, "can_treat": True})
    return _mended(wound, rolled(rule.heals, source, **names))


def _mended(wound: Wound, points: int) -> Wound:
    left = max(0, wound.points - max(0, points))
    return wound.model_copy(update={"points": left, "bruising": min(wound.bruising, left)})

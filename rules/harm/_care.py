"""First aid, treatment and repairs. A `check` of None, in a game with no skills, succeeds."""

from rules.errors import RulesError
from rules.harm._blows import Change
from rules.harm._kinds import grade
from rules.harm._state import state
from rules.harm._wounds import healing_rate
from rules.resolution import Check
from rules.rulesets import Ruleset
from rules.sheets import Record, Sheet, Wound, health, kind_of_harm

_BARE_SUCCESS = 10


def first_aid(ruleset: Ruleset, patient: Sheet, check: Check | None) -> Change:
    """A success stops dying and all bleeding, and brings round someone who is out."""
    before = state(ruleset, patient)
    if not before.needs_aid:
        raise RulesError(f"{patient.name or 'The patient'} does not need first aid.")
    if check and not check.success:
        return Change(patient, ("It does not help.",))
    done = {
        "Is no longer dying.": before.dying,
        "The bleeding stops.": before.bleeding,
        "Comes round.": bool(patient.out),
    }
    tended = stanched(patient).changed(out="", stable=patient.stable or before.dying)
    return Change(tended, tuple(step for step, happened in done.items() if happened))


def can_treat(ruleset: Ruleset, patient: Sheet, wound: str | None = None) -> bool:
    """Each wound is treated once, and daily while it festers. With no `wound`, it is nursing."""
    if patient.dead or patient.mook or patient.vehicle:
        return False
    if wound is None:
        pool = health(ruleset, patient)
        return pool.current < pool.maximum and not patient.cared_for
    pooled = kind_of_harm(ruleset, patient) == "constitution"
    return not pooled and wound in patient.wounds and patient.wounds[wound].can_treat


def treat(ruleset: Ruleset, patient: Sheet, wound: str | None, check: Check | None) -> Change:
    if not can_treat(ruleset, patient, wound):
        raise RulesError("There is nothing there to treat now.")
    worked = check is None or check.success
    if wound is None:
        step = "Is well cared for, and will mend faster." if worked else "It does not help."
        return Change(patient.changed(cared_for=worked), (step,))
    before = patient.wounds[wound]
    changes = {"treated": grade(ruleset, check), "can_treat": False}
    after = before.model_copy(update=changes | ({"bleeding": 0} if worked else {}))
    if kind_of_harm(ruleset, patient) == "wounds":
        gain = healing_rate(ruleset, after) - healing_rate(ruleset, before)
    else:
        gain = int(worked)
    verdict = "will heal faster" if gain > 0 else "is made worse" if gain < 0 else "is no better"
    treated = patient.changed(wounds=patient.wounds | {wound: after})
    return Change(treated, (f"{before.name}: it {verdict}.",))


def repair(vehicle: Sheet, check: Check | None) -> Change:
    """A success mends as many points as its quality."""
    if not vehicle.vehicle or vehicle.dead or not vehicle.damage:
        raise RulesError("There is nothing there to repair.")
    mended = check.quality if check else _BARE_SUCCESS
    damage = max(0, vehicle.damage - mended)
    step = "It does not help." if not mended else "Is patched up." if damage else "Is whole again."
    return Change(vehicle.changed(damage=damage), (step,))


def remove_wound(sheet: Sheet, key: str) -> Sheet:
    """As when it has healed. A lost limb stays lost, among the scars."""
    if key not in sheet.wounds:
        raise RulesError("That wound has gone already.")
    wounds = dict(sheet.wounds)
    wound = wounds.pop(key)
    return sheet.changed(wounds=wounds, scars=(*sheet.scars, *_scars(wound)))


def made_whole(sheet: Sheet) -> Sheet:
    for key in sheet.wounds:
        sheet = remove_wound(sheet, key)
    return sheet.changed(damage=0, out="", stable=False, cared_for=False)


def stanched(sheet: Sheet) -> Sheet:
    wounds = {key: wound.model_copy(update={"bleeding": 0}) for key, wound in sheet.wounds.items()}
    return sheet.changed(wounds=wounds)


def _scars(wound: Wound) -> list[Record]:
    if wound.severed:
        return [Record(name=wound.name, detail="The stump has healed.")]
    if wound.severity == "grievous":
        return [Record(name="Scar", detail=f"{wound.name}, long healed.")]
    return []

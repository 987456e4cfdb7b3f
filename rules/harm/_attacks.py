"""From an attack's checks, a hazard or the GM's word, to a blow."""

from rules.dice import DiceSource, formula
from rules.errors import RulesError
from rules.harm._arms import Arm, Defence, damage_for, defences, weapon
from rules.harm._blows import Blow
from rules.harm._kinds import GRADES, grade, scaled
from rules.harm._landing import land
from rules.harm._levels import damage_dice
from rules.resolution import Check, opposed
from rules.rulesets import Ruleset
from rules.rulesets.harm import Grade
from rules.sheets import Sheet, kind_of_harm
from rules.sheets.values import sheet_value, with_names_replaced

MOST_DAMAGE = 9999
MOST_SIZE = 200
_BARE_SUCCESS = 10


def strike(
    ruleset: Ruleset,
    attacker: Sheet,
    target: Sheet,
    arm: Arm,
    attack: Check | None,
    source: DiceSource,
    *,
    defence: Defence | None = None,
    defending: Check | None = None,
    aspect: str | None = None,
    location: str | None = None,
) -> Blow:
    """`attack` is None for a weapon with no skill. `location` is for a called blow."""
    if aspect and aspect not in (*arm.aspects, arm.blow):
        raise RulesError(f"{arm.name} cannot strike with “{aspect}”.")
    blow = _aimed(ruleset, target, arm, aspect)
    if kind_of_harm(ruleset, target) != "wounds":
        if attack and not attack.success:
            return blow.model_copy(update={"opening": ("The attack fails.",)})
        if defending and defending.success and not (attack and opposed(attack, defending) == "win"):
            return blow.model_copy(update={"opening": ("It is dodged.",), "words": "Dodged."})
        quality = attack.quality if attack else _BARE_SUCCESS
        blow = _forced(ruleset, attacker, target, arm, blow, source, quality=quality)
        return land(ruleset, target, blow, source, location)

    defence = defence or next(d for d in defences(ruleset, target, arm) if not d.rolled)
    ours = grade(ruleset, attack)
    theirs = grade(ruleset, defending) if defending else GRADES[0]
    dice = _impact_dice(ruleset, defence, ours, theirs)
    answer = f"{defence.name.lower()}, {theirs}" if defending else defence.name.lower()
    result = f"{abs(dice)}d{ruleset.harm.wounds.die}" if dice else "no blow"
    step = f"{ours.capitalize()} against {answer}: {result}{' the other way' * (dice < 0)}."
    blow = blow.model_copy(update={"opening": (step,)})
    if dice > 0:
        blow = _forced(ruleset, attacker, target, arm, blow, source, dice=dice)
        return land(ruleset, target, blow, source, location)
    if dice < 0 and defence.arm:
        own = weapon(ruleset, target, defence.arm)
        back = _aimed(ruleset, attacker, own, None)
        back = _forced(ruleset, target, attacker, own, back, source, dice=-dice)
        return blow.then(words="Counterstruck.", counter=land(ruleset, attacker, back, source))
    return blow.then(words="Turned aside.") if ours in ("success", "critical") else blow


def hazard(
    ruleset: Ruleset,
    target: Sheet,
    key: str,
    size: int,
    source: DiceSource,
    location: str | None = None,
) -> Blow:
    """Harm with no attack, such as a fall of `size` metres."""
    if key not in ruleset.harm.hazards:
        raise RulesError(f"{ruleset.name} has no “{key}” among its hazards.")
    rule = ruleset.harm.hazards[key]
    if not 1 <= size <= MOST_SIZE:
        raise RulesError(f"{rule.name}: the {rule.unit} must be from 1 to {MOST_SIZE}.")
    damage = with_names_replaced(rule.damage, lambda _: size)
    cause = Arm(key=key, name=f"{rule.name} ({rule.unit}: {size})", damage=damage, blow=rule.blow)
    blow = _aimed(ruleset, target, cause, None).then(inward=rule.inward)
    blow = _forced(ruleset, target, target, cause, blow, source, quality=0, dice=0)
    return land(ruleset, target, blow, source, location)


def plain_blow(
    ruleset: Ruleset,
    target: Sheet,
    damage: int,
    source: DiceSource,
    location: str | None = None,
    aspect: str = "",
) -> Blow:
    """`damage` is what gets through any armour."""
    blow = _aimed(ruleset, target, Arm(key="", name=""), aspect)
    return revise(ruleset, target, blow, source, damage=damage, location=location)


def revise(
    ruleset: Ruleset,
    target: Sheet,
    blow: Blow,
    source: DiceSource,
    *,
    damage: int | None = None,
    location: str | None = None,
) -> Blow:
    """The GM's change. Whatever follows from the damage, such as shock, is rolled afresh."""
    if damage is not None and not 0 <= damage <= MOST_DAMAGE:
        raise RulesError(f"The {blow.unit} must be from 0 to {MOST_DAMAGE:,}.")
    if damage in (None, blow.damage) and (location or blow.location) == blow.location:
        return blow
    kept = {"unit", "aspect", "lethal_percent", "inward", "force", "opening"}
    afresh = Blow(**blow.model_dump(include=kept), counter=blow.counter)
    return land(ruleset, target, afresh, source, location or blow.location, damage)


def _impact_dice(ruleset: Ruleset, defence: Defence, attack: Grade, answer: Grade) -> int:
    row = ruleset.harm.wounds.defences[defence.key].dice.get(attack)
    return row[GRADES.index(answer)] if row else 0


def _aimed(ruleset: Ruleset, target: Sheet, arm: Arm, aspect: str | None) -> Blow:
    unit = "impact" if kind_of_harm(ruleset, target) == "wounds" else "damage"
    return Blow(unit=unit, aspect=aspect or arm.blow, lethal_percent=arm.lethal_percent)


def _forced(
    ruleset: Ruleset,
    attacker: Sheet,
    target: Sheet,
    arm: Arm,
    blow: Blow,
    source: DiceSource,
    *,
    quality: int = _BARE_SUCCESS,
    dice: int = 1,
) -> Blow:
    """The blow with its force, before it meets armour."""
    figure, steps = arm.aspects.get(blow.aspect, arm.damage), []
    if isinstance(figure, str):
        exact = with_names_replaced(figure, lambda name: sheet_value(ruleset, attacker, name))
        text, roll = damage_for(ruleset, attacker, figure), formula(exact).roll({}, source)
        figure = roll.total
        shown = ", ".join(map(str, roll.faces))
        working = f" (rolled {shown})" if shown not in ("", str(figure)) else ""
        steps.append(f"{arm.name}: {text} comes to {figure}{working}.")
    figure = max(0, scaled(ruleset, target, figure))
    match kind_of_harm(ruleset, target):
        case "constitution":
            rule, names = ruleset.harm.constitution.damage, {"quality": quality, "weapon": figure}
            force = formula(rule).roll(names, source).total
            if force != figure or not steps:
                working = with_names_replaced(rule, lambda name: f"{name} {names[name]}")
                steps.append(f"{working.capitalize()} = {force}.")
        case "wounds":
            faces = formula(f"{dice}d{ruleset.harm.wounds.die}").roll({}, source).faces
            force = sum(faces) + figure
            if faces:
                thrown, cause = " + ".join(map(str, faces)), f"{arm.name.lower()}, {blow.aspect}"
                steps.append(f"Impact {thrown} + {figure} ({cause}) = {force}.")
        case "levels":
            force = formula(damage_dice(figure)).roll({}, source).total
            steps.append(f"Damage value {figure} rolls {damage_dice(figure)}: {force}.")
    return blow.model_copy(update={"force": max(0, force), "opening": (*blow.opening, *steps)})

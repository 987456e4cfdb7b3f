"""Rolls spouses and children, and passes belongings to an heir."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from rules.creation import Life, Limits, roll_person, suggest_name
from rules.creation.effects import Gain
from rules.dice import SeededDice
from rules.errors import RulesError
from rules.families._study import MOST_SUBJECTS, Plan, pass_years, plan_for
from rules.rulesets import Ruleset
from rules.rulesets.lifepath import TextRule
from rules.sheets import Sheet
from rules.sheets.values import evaluate

_AGE_GAP = 5
_NAMES_TRIED = 8


@dataclass(frozen=True)
class Relative:
    sheet: Sheet
    plan: Plan


def child_attribute(ruleset: Ruleset, key: str, *, fresh: int, parent: int) -> int:
    value = evaluate(ruleset.inheritance.attribute, {"fresh": fresh, "parent": parent}.__getitem__)
    return min(max(value, ruleset.attributes[key].minimum), ruleset.attributes[key].maximum)


def roll_child(
    ruleset: Ruleset,
    parents: Sequence[Sheet],
    seed: int | str,
    *,
    age: int = 0,
    taken: Collection[str] = (),
) -> Relative:
    """Each attribute takes after one parent, by a die. The rest follows the first parent.

    The child's name is none of those `taken`, if the rules have enough names.
    """
    rule, dice = ruleset.inheritance, SeededDice(seed, "parent")
    upbringing = _options_of(ruleset, parents[0], rule.inherited)
    life = _fresh_life(ruleset, seed, Limits(choices=upbringing))
    fresh, attributes = _first_attributes(ruleset, life), {}
    for key in ruleset.attributes:
        rolled = fresh.get(key, 0)
        parent = parents[dice.roll(len(parents)) - 1].attributes.get(key, rolled)
        attributes[key] = child_attribute(ruleset, key, fresh=fresh.get(key, parent), parent=parent)
    inborn = {key: held for key, held in life.sheet.characteristics.items() if key in rule.inborn}
    inherited = {k: held for k, held in parents[0].characteristics.items() if k in rule.inherited}
    newborn = Sheet(
        attributes=attributes,
        characteristics=inborn | inherited,
        advantages={
            key: level
            for key, level in life.sheet.advantages.items()
            if {key, *ruleset.advantages[key].tags}.intersection(rule.inborn)
        },
        traits=life.sheet.traits,
        measures=life.sheet.measures,
    )
    names = [_child_name(ruleset, newborn, parents[0], f"{seed}/{n}") for n in range(_NAMES_TRIED)]
    newborn = newborn.changed(name=min(names, key=lambda name: name in taken))
    plan = plan_for(ruleset, _best_skills(life.sheet), schooling=True)
    grown = pass_years(ruleset, newborn, plan, age)
    return Relative(grown.sheet, grown.plan)


def roll_spouse(ruleset: Ruleset, partner: Sheet, seed: int | str) -> Relative:
    """An adult who is a fitting match, and near the partner in age."""
    rule, choices = ruleset.inheritance, _match_for(ruleset, partner, seed)
    age = max(partner.age, rule.adult_age)
    peer = Limits(max(age - _AGE_GAP, rule.adult_age), age + _AGE_GAP, choices)
    sheet = _fresh_life(ruleset, seed, peer, Limits(choices=choices)).sheet
    if abs(sheet.age - age) > _AGE_GAP or sheet.age < rule.adult_age:
        sheet = sheet.changed(age=age)
    sheet = sheet.changed(name=sheet.name or "Spouse")
    return Relative(sheet, plan_for(ruleset, _best_skills(sheet), schooling=False))


def bequeath(giver: Sheet, heir: Sheet) -> tuple[Sheet, Sheet]:
    """Both sheets, once the heir has all the money and gear. An overdrawn purse passes on too."""
    return (
        giver.changed(money=0, gear={}, suppressed=()),
        heir.changed(
            money=heir.money + giver.money,
            gear=dict(Counter(heir.gear) + Counter(giver.gear)),
            suppressed=tuple(dict.fromkeys([*heir.suppressed, *giver.suppressed])),
        ),
    )


def _fresh_life(ruleset: Ruleset, seed: int | str, *wishes: Limits) -> Life:
    """Within the first of these limits that the rules can meet, or else within none."""
    for limits in wishes:
        with suppress(RulesError):
            return roll_person(ruleset, seed, limits)
    return roll_person(ruleset, seed, Limits())


def _options_of(ruleset: Ruleset, sheet: Sheet, characteristics: Sequence[str]) -> dict[str, str]:
    held = {key: sheet.characteristics.get(key, ()) for key in characteristics}
    return {key: one for key in held for one in held[key] if one in ruleset.table(key)}


def _match_for(ruleset: Ruleset, partner: Sheet, seed: int | str) -> dict[str, str]:
    """The option that a spouse should have, by characteristic."""
    rule, dice, choices = ruleset.inheritance, SeededDice(seed, "match"), {}
    for key in (*rule.alike, *rule.unlike):
        held = partner.characteristics.get(key, ())
        fitting = [
            option for option in ruleset.table(key) if (option in held) == (key in rule.alike)
        ]
        if held and fitting:
            choices[key] = fitting[dice.roll(len(fitting)) - 1]
    return choices


def _first_attributes(ruleset: Ruleset, life: Life) -> dict[str, int]:
    """As they were first rolled, before work and old age changed them."""
    attributes: dict[str, int] = {}
    for effect in (effect for step in life.steps for effect in step.effects):
        if len(attributes) == len(ruleset.attributes):
            break
        if isinstance(effect, Gain) and effect.group == "attributes":
            attributes[effect.key] = attributes.get(effect.key, 0) + effect.amount
    return attributes


def _child_name(ruleset: Ruleset, child: Sheet, parent: Sheet, seed: int | str) -> str:
    steps = ruleset.lifepath.steps.values()
    has_names = any(isinstance(step, TextRule) and not step.renames for step in steps)
    name = (suggest_name(ruleset, child, seed) if has_names else "") or "Child"
    _, _, surname = parent.name.partition(" ")
    return f"{name.split()[0]} {surname}" if ruleset.inheritance.surnames and surname else name


def _best_skills(sheet: Sheet) -> list[str]:
    return [key for key, rank in Counter(sheet.skills).most_common(MOST_SUBJECTS) if rank]

"""Short phrases for what an option would grant and what a step did."""

from rules.creation._life import Step
from rules.creation._scope import Scope
from rules.creation._throws import is_rolled
from rules.creation.effects import Age, Become, Die, Earn, Gain, Remember
from rules.money import in_money
from rules.rulesets import Group, Ruleset
from rules.rulesets.content import Advantage, Feature
from rules.rulesets.lifepath import Outcome

_SUFFIXES = {"edges": " (Edge)", "traits": " (Trait)"}


def describe_step(ruleset: Ruleset, step: Step) -> tuple[str, ...]:
    """What the step changed on the sheet: "2 years", "Pilot +1", "Rival: Ines Okoro"."""
    phrases = []
    for effect in step.effects:
        match effect:
            case Age(years=years):
                phrases.append(_years(years))
            case Earn(money=money):
                phrases.append(_money(ruleset, money))
            case Gain(group=group, key=key, amount=amount):
                phrases.append(_gain(ruleset, group, key, amount))
            case Remember(under=kind, record=record):
                phrases.append(f"{kind.removesuffix('s').capitalize()}: {record.name}")
            case Become(characteristic=key, options=options) if options:
                phrases.append(_characteristic(ruleset, key, options))
            case Die():
                phrases.append("Died")
    return tuple(phrases)


def describe_outcome(scope: Scope, outcome: Outcome) -> tuple[str, ...]:
    """The same phrases ahead of time, with dice shown as dice: "Strength 3d4"."""

    def expected(amount: int | str) -> int | str:
        if isinstance(amount, str) and is_rolled(amount):
            return scope.substitute(amount)
        return scope.evaluate(amount)

    phrases = [_years(expected(outcome.years))] if outcome.years else []
    if isinstance(outcome, Feature):
        shifts = [each for each in outcome.shifts.items() if each[0] in scope.ruleset.attributes]
        phrases += [_gain(scope.ruleset, "attributes", *shift) for shift in shifts]
    phrases += [_gain(scope.ruleset, group, key, expected(n)) for group, key, n in outcome.gains()]
    phrases += [_characteristic(scope.ruleset, *held) for held in outcome.characteristics.items()]
    if outcome.money:
        phrases.append(_money(scope.ruleset, expected(outcome.money)))
    return tuple(phrases)


def in_a_sentence(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names) or "nothing new"
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _characteristic(ruleset: Ruleset, key: str, held: tuple[str, ...]) -> str:
    characteristic = ruleset.characteristics.get(key)
    options = characteristic.options if characteristic else {}
    names = ", ".join(options[option].name if option in options else option for option in held)
    return f"{characteristic.name if characteristic else key}: {names}"


def _years(years: int | str) -> str:
    return "1 year" if years == 1 else f"{years} years"


def _money(ruleset: Ruleset, money: int | str) -> str:
    unit = ruleset.money_unit
    return in_money(money, unit, signed=True) if isinstance(money, int) else f"{money} {unit}"


def _gain(ruleset: Ruleset, group: Group, key: str, amount: int | str) -> str:
    content = ruleset.group(group).get(key)  # A past step can name what the rules have since lost.
    name = content.name if content else key
    is_a_thing = group == "gear" or (isinstance(content, Advantage) and content.maximum == 1)
    if is_a_thing and isinstance(amount, int) and amount > 0:
        return name if amount == 1 else f"{name} ×{amount:,}"
    return f"{name} {_signed(amount)}{_SUFFIXES.get(group, '')}"


def _signed(amount: int | str) -> str:
    return f"{amount:+,}".replace("-", "−") if isinstance(amount, int) else amount

"""Rolls people to a GM's order: of this age, that profession and that faith."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from rules.creation._life import Life, replay
from rules.creation._outlook import Outlook
from rules.creation._prompts import NO_OFFERS, Offers
from rules.creation._steering import Steering, holds
from rules.creation._taking import roll_on
from rules.dice import SeededDice, formula
from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.rulesets.lifepath import Option, PickRule

MAX_STEPS_TRIED = 2000


@dataclass(frozen=True)
class Limits:
    """`choices` has an option's key by the key of its table or characteristic."""

    youngest: int | None = None
    oldest: int | None = None
    choices: Mapping[str, str] = field(default_factory=dict)


class LimitOption(NamedTuple):
    key: str
    name: str


@dataclass(frozen=True)
class LimitChoice:
    key: str
    label: str
    options: tuple[LimitOption, ...]


def limit_choices(ruleset: Ruleset) -> tuple[LimitChoice, ...]:
    """The characteristics that a life settles, and the picks that say who someone is."""
    outlook = Outlook(ruleset)
    start = tuple(key for steps in _starts(ruleset).values() for key in steps)
    settled = outlook.tables_from(start)
    tables = [key for key in ruleset.characteristics if key in settled]
    steps = outlook.steps_from(start)
    dilemmas = {  # What a life event asks says little of who someone is.
        key
        for rule in steps.values()
        if rule.kind == "roll" and rule.table not in ruleset.characteristics
        for outcome in outlook.outcomes(rule)
        for key in outcome.then
    }
    for rule in (rule for key, rule in steps.items() if key not in dilemmas):
        if not isinstance(rule, PickRule) or rule.offered == "homeworlds":
            continue
        if _is_identity(ruleset, rule.table):
            tables.append(rule.table)
    return tuple(
        LimitChoice(
            table,
            _label(ruleset, table),
            tuple(
                LimitOption(key, option.name)
                for key, option in ruleset.table(table).items()
                if table in ruleset.characteristics or _shapes(option)
            ),
        )
        for table in dict.fromkeys(tables)
    )


def roll_person(
    ruleset: Ruleset, seed: int | str, limits: Limits, offers: Offers = NO_OFFERS
) -> Life:
    """A legal life within the limits, by the first method that can meet them.

    The dice are steered and lives are thrown away, so `take` would not repeat its steps.
    """
    _check(ruleset, limits)
    outlook = Outlook(ruleset)
    ages: set[int] = set()
    for method, start in _starts(ruleset).items():
        if limits.choices.keys() <= outlook.tables_from(start):
            for life in _tries(ruleset, outlook, method, seed, limits, offers):
                if all(holds(ruleset, life, *choice) for choice in limits.choices.items()):
                    if _is_of_age(limits, life.sheet.age):
                        return life
                    ages.add(life.sheet.age)
    raise RulesError(_refusal(ruleset, limits, ages))


def _tries(
    ruleset: Ruleset, outlook: Outlook, method: str, seed: int | str, limits: Limits, offers: Offers
) -> Iterator[Life]:
    if _chooses_an_offered_table(ruleset, limits):
        offers = NO_OFFERS
    steps_left = MAX_STEPS_TRIED
    for attempt in count():
        if steps_left <= 0:
            return
        own_seed = f"{seed}/{attempt}" if attempt else seed
        whim = SeededDice(own_seed, "limits")
        steering = Steering(outlook, limits.choices, *_ages_to_stop_at(limits, whim), whim)
        life = replay(ruleset, (), method=method)
        while not life.finished and not steering.is_lost(ruleset, life):
            steps_left -= 1
            life = roll_on(ruleset, life, own_seed, offers, steering)
        if life.finished:
            yield life


def _ages_to_stop_at(limits: Limits, whim: SeededDice) -> tuple[int, int | None]:
    """One age is drawn from a range, or everyone would stop as soon as they were allowed to."""
    youngest, oldest = limits.youngest, limits.oldest
    if oldest is None:
        return youngest or 0, None
    # The last stretch of a life can take years, so it may have to stop early to end in time.
    early = whim.roll(5) - 1
    if youngest is None:
        return 0, oldest - early
    age = youngest + whim.roll(oldest - youngest + 1) - 1 - early // 2
    return age, age


def _starts(ruleset: Ruleset) -> dict[str, tuple[str, ...]]:
    """One method for each way in, the lifepath's own first."""
    own = ruleset.lifepath.start
    methods: dict[tuple[str, ...], str] = {}
    for kind in ("guided", "random", "determined", "keywords"):
        for key, method in ruleset.methods.items():
            if method.kind == kind:
                methods.setdefault(method.start or own, key)
    return {methods[start]: start for start in sorted(methods, key=lambda start: start != own)}


def _is_identity(ruleset: Ruleset, table: str) -> bool:
    """A profession is, but not a fork in the road, nor a list that hangs on an earlier pick."""
    options = ruleset.table(table).values()
    own = [
        option for option in options if _shapes(option) and not _hangs_on_history(ruleset, option)
    ]
    return 2 * len(own) > len(options)


def _hangs_on_history(ruleset: Ruleset, option: Option) -> bool:
    names = formula(option.when).names if option.when else ()
    return any(name.partition(".")[0] not in ruleset.characteristics for name in names)


def _shapes(option: Option) -> bool:
    return bool(option.opens or option.tags or option.values or option.gains())


def _chooses_an_offered_table(ruleset: Ruleset, limits: Limits) -> bool:
    return any(
        isinstance(rule, PickRule) and rule.offered and rule.table in limits.choices
        for rule in ruleset.lifepath.steps.values()
    )


def _is_of_age(limits: Limits, age: int) -> bool:
    return (limits.youngest or 0) <= age <= (age if limits.oldest is None else limits.oldest)


def _label(ruleset: Ruleset, table: str) -> str:
    if table in ruleset.characteristics:
        return ruleset.characteristics[table].name
    return table.replace("_", " ").capitalize()


def _check(ruleset: Ruleset, limits: Limits) -> None:
    youngest, oldest = limits.youngest, limits.oldest
    if any(age is not None and (type(age) is not int or age < 0) for age in (youngest, oldest)):
        raise RulesError("An age must be a whole number of years, 0 or more.")
    if youngest is not None and oldest is not None and youngest > oldest:
        raise RulesError(f"The youngest age, {youngest}, is above the oldest, {oldest}.")
    for table, key in limits.choices.items():
        if key not in ruleset.table(table):
            raise RulesError(f"{_label(ruleset, table)}: “{key}” is not an option.")


def _refusal(ruleset: Ruleset, limits: Limits, ages: set[int]) -> str:
    options = {table: ruleset.table(table)[key] for table, key in limits.choices.items()}
    asked = [f"{_label(ruleset, table)}: {option.name}" for table, option in options.items()]
    if limits.youngest is not None:
        asked.append(f"aged {limits.youngest} or more")
    if limits.oldest is not None:
        asked.append(f"aged {limits.oldest} or less")
    if not asked:
        return f"{ruleset.name} has no method that the dice can follow."
    if ages:
        wanted = limits.youngest or limits.oldest or 0
        hints = [f"The nearest age was {min(ages, key=lambda age: abs(age - wanted))}."]
    else:
        hints = [need.reason for option in options.values() for need in option.requires]
    return " ".join([f"Nobody could be rolled within these limits ({'; '.join(asked)}).", *hints])

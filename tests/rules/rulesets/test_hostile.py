"""Whatever a ruleset says, it either works or raises RulesError, and soon."""

import json
from collections import Counter
from random import Random

import pytest

from rules.creation import (
    Concept,
    Limits,
    _aiming,
    _deadline,
    _people,
    aim_for,
    describe_step,
    limit_choices,
    next_prompt,
    replay,
    roll_life,
    roll_person,
)
from rules.dice import SeededDice
from rules.errors import RulesError
from rules.resolution import make_check
from rules.rulesets import Ruleset, differences, from_yaml, roll_failure, shipped_ruleset, to_yaml
from rules.sheets import (
    Sheet,
    check_inputs,
    derived_values,
    explain,
    health,
    orphans,
    pools,
    read_layout,
    rule_breaks,
    stock_sheet,
    use_power,
)
from rules.worlds import describe_facts, description, find_oddities, roll_world
from tests.rules.examples import MARCHES

STARFARER = shipped_ruleset("starfarer")
ODD_NUMBERS = [0, -1, 1, 2, 100, -(10**15), 10**15, 0.5, 1e-30]
ODD_TEXTS = ["", "0", "1 / age", "-age", "1000d10000", "highest(age)", "{name}", "{0.real}", "born"]
ODD_SHAPES = [None, True, [], {}, [[]], {"a": None}]


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutated(ruleset, rng, favourites):
    data = json.loads(ruleset.to_document())
    section = rng.choice([*data, *favourites])
    spots = [(data, section), *places(data[section])]
    holder, key = rng.choice(spots)
    other_holder, other_key = rng.choice(spots)
    alike = ODD_TEXTS if isinstance(holder[key], str) else ODD_NUMBERS
    borrowed = json.loads(json.dumps(other_holder[other_key]))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice([*alike, rng.choice(ODD_SHAPES), borrowed])
    return json.dumps(data, indent=1)


def play(ruleset, seed):
    differences(STARFARER, ruleset)
    if ruleset.worlds:
        facts = roll_world(ruleset.worlds, seed).facts
        for read in (describe_facts, description, find_oddities):
            read(ruleset.worlds, facts)
    life = roll_life(ruleset, seed)
    for number, step in enumerate(life.steps[:12]):
        next_prompt(ruleset, replay(ruleset, life.steps[:number]))
        describe_step(ruleset, step)
    pools(ruleset, life.sheet)
    inputs = check_inputs(ruleset, life.sheet, skill="pilot", difficulty="hard", assist="drive")
    make_check(ruleset.system_in_use, inputs, SeededDice(seed))
    roll_failure(ruleset, SeededDice(seed))


def play_every_mechanism(ruleset, seed):
    differences(MARCHES, ruleset)
    limit_choices(ruleset)
    for key, method in ruleset.methods.items():
        life = roll_life(ruleset, seed, method=key, mortal=True)
        for number, step in enumerate(life.steps):
            next_prompt(ruleset, replay(ruleset, life.steps[:number], method=key))
            describe_step(ruleset, step)
        if method.points:
            aim_for(
                ruleset, Concept({"sword": 1}), seed=seed, start=replay(ruleset, (), method=key)
            )
    person = roll_person(ruleset, seed, Limits(choices={"path": "charmer"})).sheet
    for sheet in [person, *(stock_sheet(ruleset, key) for key in ruleset.stock)]:
        rule_breaks(ruleset, sheet)
        orphans(MARCHES, ruleset, sheet)
        health(ruleset, sheet)
        read_layout(ruleset, sheet)
        for key in ruleset.derived:
            explain(ruleset, sheet, key)
        for key in ruleset.skills | ruleset.powers:
            inputs = check_inputs(ruleset, sheet, skill=key, specialty=True)
            make_check(ruleset.system_in_use, inputs, SeededDice(seed))
    use_power(ruleset, person.changed(powers={"sparks": 1}), "sparks")
    for roll in ruleset.rolls.values():
        roll.odds()


def endings(count, attempt):
    tally = Counter()
    for seed in range(count):
        try:
            attempt(seed)
            tally["played"] += 1
        except RulesError:
            tally["refused"] += 1
    return tally["played"], tally["refused"]


def test_a_mutated_starfarer_works_or_is_refused():
    def attempt(seed):
        text = mutated(STARFARER, Random(seed), ["lifepath", "worlds"] * 15)
        play(Ruleset.from_document(text), seed)

    assert min(endings(30, attempt)) >= 4


def test_mutations_of_every_mechanism_work_or_are_refused(monkeypatch):
    monkeypatch.setattr(_aiming, "MAX_STEPS_TRIED", 30)
    monkeypatch.setattr(_people, "MAX_STEPS_TRIED", 60)

    def attempt(seed):
        text = mutated(MARCHES, Random(seed), ["lifepath", "characteristics"] * 4)
        play_every_mechanism(from_yaml(text, "mutant"), seed)

    assert min(endings(150, attempt)) >= 20


def test_damaged_and_truncated_text_is_refused():
    text = to_yaml(STARFARER).encode()[:6000]
    for seed in range(200):
        rng = Random(seed)
        damaged = bytearray(text)
        for _ in range(3):
            damaged[rng.randrange(len(text))] = rng.choice(b"\0\t\n:-&*!<[{'\"?|%\x81\xff")
        with pytest.raises(RulesError):
            from_yaml(bytes(damaged), "cut short")


def test_a_chain_of_derived_values_is_worked_out_once():
    chain = [f"v{n + 1}: {{name: V, formula: v{n} - v{max(0, n - 1)} + 1}}" for n in range(90)]
    text = f"extends: starfarer\nderived: {{v0: {{name: V, formula: 1}}, {', '.join(chain)}}}"
    assert derived_values(from_yaml(text, "x"), Sheet())["v90"] == 1


def test_a_queue_that_only_grows_is_refused():
    step = "{kind: require, test: 1, then: [grow, grow, grow]}"
    text = f"extends: starfarer\nlifepath: {{start: [name, grow], steps: {{grow: {step}}}}}"
    with pytest.raises(RulesError, match="queue up"):
        roll_life(from_yaml(text, "x"), 1)


def test_a_slow_lifepath_is_stopped(monkeypatch):
    monkeypatch.setattr(_deadline, "MAX_SECONDS", 0.05)
    steps = "{spin: {kind: repeat, until: 0, steps: [earn]}, earn: {kind: grant, money: 1000d6}}"
    text = f"extends: starfarer\nlifepath: {{start: [name, spin], steps: {steps}}}"
    with pytest.raises(RulesError, match="seconds to work out"):
        roll_life(from_yaml(text, "x"), 1)

"""Whatever a ruleset says, it either works or raises RulesError, and soon."""

import json
from collections import Counter
from random import Random

import pytest

from rules.creation import _deadline, describe_step, next_prompt, replay, roll_life
from rules.dice import SeededDice
from rules.errors import RulesError
from rules.resolution import make_check
from rules.rulesets import differences, from_yaml, roll_failure, shipped_ruleset, to_yaml
from rules.sheets import Sheet, check_inputs, derived_values, pools
from rules.worlds import describe_facts, description, find_oddities, roll_world

STARFARER = shipped_ruleset("starfarer")
ODD_NUMBERS = [0, -1, 1, 2, 100, -(10**15), 10**15, 0.5, 1e-30]
ODD_TEXTS = ["", "0", "1 / age", "-age", "1000d10000", "highest(age)", "{name}", "{0.real}", "born"]
ODD_SHAPES = [None, True, [], {}, [[]], {"a": None}]


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutated(rng):
    data = json.loads(STARFARER.to_document())
    section = rng.choice([*data, *["lifepath", "worlds"] * 15])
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


def test_mutated_rules_work_or_are_refused():
    endings = Counter()
    for seed in range(40):
        try:
            play(from_yaml(mutated(Random(seed)), "mutant"), seed)
            endings["played"] += 1
        except RulesError:
            endings["refused"] += 1
    assert min(endings["played"], endings["refused"]) >= 5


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

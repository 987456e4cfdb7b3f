"""Properties that hold for every method of every shipped ruleset, over thousands of lives."""

import json
import random
from contextlib import suppress
from math import ceil

import pytest

from rules.creation import (
    NO_OFFERS,
    ROLL_FOR_ME,
    Step,
    describe_step,
    dice_decide,
    next_prompt,
    points_left,
    replay,
    roll_life,
    take,
)
from rules.creation._asking import next_decision
from rules.creation._life import after_step
from rules.creation._market import market
from rules.creation._scope import Scope
from rules.creation._tables import closed_reason, pick_options
from rules.errors import RulesError
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from rules.sheets import check_inputs, explain, health, rule_breaks
from tests.rules.examples import MARCHES

LIVES = 2000
LIVES_OF_A_SMALL_RULESET = {"freeform": 20, "marches": 200}
LIVES_EXAMINED_AT_EVERY_STEP = 3
RULESETS = {id: shipped_ruleset(id) for id in shipped_ruleset_ids()} | {"marches": MARCHES}
METHODS = {
    id: [key for key, method in ruleset.methods.items() if method.kind != "paper"]
    for id, ruleset in RULESETS.items()
}

pytestmark = pytest.mark.parametrize(
    ("id", "method"), [(id, method) for id in RULESETS for method in METHODS[id]]
)


def seeds(id, method):
    """Most go to the methods in which a player chooses, where the most can go wrong."""
    kinds = {key: RULESETS[id].methods[key].kind for key in METHODS[id]}
    shares = {key: 1 if kind in ("random", "keywords") else 6 for key, kind in kinds.items()}
    count = ceil(LIVES_OF_A_SMALL_RULESET.get(id, LIVES) * shares[method] / sum(shares.values()))
    first = LIVES * METHODS[id].index(method)
    return range(first, first + count)


def whimsical_step(ruleset, life, whim, seed):
    """Looks behind the prompt, whose previews and odds would take most of the time."""
    scope = Scope(ruleset, life)
    rule = next_decision(scope)
    if rule.kind == "pick":
        options = list(pick_options(scope, rule, NO_OFFERS).items())
        whim.shuffle(options)
        key = next((key for key, option in options if not closed_reason(scope, option)), None)
        assert key, f"Nothing is open at {life.agenda[0]} with seed {seed}."
        return take(ruleset, life, key, seed=seed)
    if rule.kind == "text":
        words = [skill.name for skill in ruleset.skills.values()]
        return take(ruleset, life, whim.choice([ROLL_FOR_ME, *words]), seed=seed)
    if rule.paid_with and whim.random() < 0.25:
        # Spending all at once is what could leave a later step with too little.
        items = market(scope, rule).items
        splurge = {item.key: item.maximum for item in whim.sample(items, min(3, len(items)))}
        with suppress(RulesError):
            return take(ruleset, life, splurge, seed=seed)
    return take(ruleset, life, ROLL_FOR_ME, seed=seed)


def whimsical_life(ruleset, method, seed):
    whim = random.Random(seed)
    life = replay(ruleset, [], method=method)
    while not life.finished:
        if dice_decide(ruleset, life):
            return roll_life(ruleset, seed, start=life)
        life = after_step(ruleset, life, whimsical_step(ruleset, life, whim, seed))
    return life


def redone(ruleset, life, number, seed):
    """A spread or pick is given by hand where it can be, so that the dice's own are checked."""
    step = life.steps[number]
    before = replay(ruleset, life.steps[:number], method=life.method)
    if dice_decide(ruleset, before):
        return take(ruleset, before, ROLL_FOR_ME, seed=seed)
    again = take(ruleset, before, step.choice, seed=seed)
    return again.model_copy(update={"rolled": step.rolled})


def test_legal_choices_end_in_a_legal_character_that_replays(id, method):
    ruleset = RULESETS[id]
    for seed in seeds(id, method):
        life = whimsical_life(ruleset, method, seed)
        assert life.sheet.name, seed
        assert rule_breaks(ruleset, life.sheet) == (), seed
        assert (points_left(ruleset, life) or 0) >= 0, seed
        assert not any("{" in step.text for step in life.steps), seed
        assert replay(ruleset, life.steps, method=method) == life, seed
        undone = seed % len(life.steps)
        assert redone(ruleset, life, undone, seed) == life.steps[undone], seed


def test_every_step_can_be_shown_stored_and_redone(id, method):
    ruleset = RULESETS[id]
    for seed in range(LIVES_EXAMINED_AT_EVERY_STEP):
        life = whimsical_life(ruleset, method, seed)
        stored = json.dumps([step.to_json() for step in life.steps], sort_keys=True)
        assert replay(ruleset, map(Step.from_json, json.loads(stored)), method=method) == life
        for number, step in enumerate(life.steps):
            prompt = next_prompt(ruleset, replay(ruleset, life.steps[:number], method=method))
            assert "{" not in " ".join([prompt.title, prompt.help, *describe_step(ruleset, step)])
            if prompt.shape == "pick":
                assert step.choice in [option.key for option in prompt.options if not option.closed]
            assert redone(ruleset, life, number, seed) == step


def test_the_character_is_ready_to_play(id, method):
    ruleset = RULESETS[id]
    for seed in range(LIVES_EXAMINED_AT_EVERY_STEP):
        sheet = whimsical_life(ruleset, method, seed).sheet
        assert health(ruleset, sheet).maximum > 0
        assert all(explain(ruleset, sheet, key).in_words for key in ruleset.derived)
        assert all(
            check_inputs(ruleset, sheet, skill=key) for key in ruleset.skills | ruleset.powers
        )

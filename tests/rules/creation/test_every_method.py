"""Properties that hold for every method of every shipped ruleset."""

import json
import random
from contextlib import suppress
from functools import cache

import pytest

from rules.creation import (
    ROLL_FOR_ME,
    Step,
    describe_step,
    dice_decide,
    next_prompt,
    points_left,
    replay,
    take,
)
from rules.errors import RulesError
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from rules.sheets import check_inputs, explain, health, rule_breaks
from tests.rules.examples import MARCHES

LIVES = 20
RULESETS = {id: shipped_ruleset(id) for id in shipped_ruleset_ids()} | {"marches": MARCHES}

pytestmark = pytest.mark.parametrize(
    ("id", "method"),
    [
        (id, key)
        for id, ruleset in RULESETS.items()
        for key, method in ruleset.methods.items()
        if method.kind != "paper"
    ],
)


def whimsical_step(ruleset, life, prompt, whim, seed):
    if dice_decide(ruleset, life):
        return take(ruleset, life, ROLL_FOR_ME, seed=seed)
    if prompt.shape == "pick":
        keys = [option.key for option in prompt.options if not option.closed]
        assert keys, f"Nothing is open at {prompt.key}."
        return take(ruleset, life, whim.choice(keys), seed=seed)
    if prompt.shape == "text":
        words = [skill.name for skill in ruleset.skills.values()] or ["Ada"]
        return take(ruleset, life, whim.choice([ROLL_FOR_ME, *words[:9]]), seed=seed)
    # Spending all at once is what could leave a later step with too little.
    splurge = {item.key: item.maximum for item in prompt.items if whim.random() < 0.3}
    with suppress(RulesError):
        return take(ruleset, life, splurge, seed=seed)
    return take(ruleset, life, ROLL_FOR_ME, seed=seed)


@cache
def lives(id, method):
    ruleset, made = RULESETS[id], []
    for seed in range(LIVES):
        whim = random.Random(seed)
        life = replay(ruleset, [], method=method)
        while prompt := next_prompt(ruleset, life):
            step = whimsical_step(ruleset, life, prompt, whim, seed)
            life = replay(ruleset, [*life.steps, step], method=method)
        made.append(life)
    return made


def test_legal_choices_end_in_a_legal_character(id, method):
    for life in lives(id, method):
        assert life.sheet.name
        assert rule_breaks(RULESETS[id], life.sheet) == ()
        assert (points_left(RULESETS[id], life) or 0) >= 0
        for step in life.steps:
            assert "{" not in " ".join([step.text, *describe_step(RULESETS[id], step)])


def test_the_character_is_ready_to_play(id, method):
    ruleset = RULESETS[id]
    for life in lives(id, method)[:5]:
        assert health(ruleset, life.sheet).maximum > 0
        assert all(explain(ruleset, life.sheet, key).in_words for key in ruleset.derived)
        assert all(
            check_inputs(ruleset, life.sheet, skill=key) for key in ruleset.skills | ruleset.powers
        )


def test_stored_steps_replay_to_the_same_life(id, method):
    for life in lives(id, method):
        stored = json.dumps([step.to_json() for step in life.steps], sort_keys=True)
        assert replay(RULESETS[id], map(Step.from_json, json.loads(stored)), method=method) == life


def test_undo_then_redo_changes_nothing(id, method):
    for seed, life in enumerate(lives(id, method)[:4]):
        for number, step in enumerate(life.steps):
            before = replay(RULESETS[id], life.steps[:number], method=method)
            answer = ROLL_FOR_ME if step.rolled else step.choice
            assert take(RULESETS[id], before, answer, seed=seed) == step

"""Properties of many seeded lives: some rolled, some made by a player who picks at whim."""

import random
from collections import defaultdict
from statistics import mean, median

import pytest

from rules.creation import ROLL_FOR_ME, next_prompt, replay, roll_life, take
from rules.creation.effects import Choose
from rules.rulesets import shipped_ruleset

STARFARER = shipped_ruleset("starfarer")


def whimsical_life(seed):
    whim = random.Random(seed)
    life = replay(STARFARER, [])
    while prompt := next_prompt(STARFARER, life):
        answer = ROLL_FOR_ME
        if prompt.shape == "pick":
            answer = whim.choice([option.key for option in prompt.options if not option.closed])
        life = replay(STARFARER, [*life.steps, take(STARFARER, life, answer, seed=seed)])
    return life


@pytest.fixture(scope="module")
def rolled():
    return [roll_life(STARFARER, seed) for seed in range(500)]


@pytest.fixture(scope="module")
def lives(rolled):
    return rolled + [whimsical_life(seed) for seed in range(60)]


def test_every_life_ends_within_the_limits(lives):
    for life in lives:
        assert life.finished
        assert 18 <= life.sheet.age <= 71
        assert life.sheet.attributes.keys() == STARFARER.attributes.keys()
        assert all(1 <= value <= 15 for value in life.sheet.attributes.values())
        assert all(1 <= rank <= 8 for rank in life.sheet.skills.values())
        assert life.sheet.money >= 0


def test_every_step_tells_what_happened(lives):
    for life in lives:
        ages = [step.age for step in life.steps]
        assert ages == sorted(ages)
        assert all(step.text.endswith(".") and "{" not in step.text for step in life.steps)


def test_undoing_a_step_gives_the_same_dice_whether_rolled_or_picked(rolled):
    for seed, life in enumerate(rolled[:20]):
        for number, step in enumerate(life.steps):
            before = replay(STARFARER, life.steps[:number])
            assert take(STARFARER, before, ROLL_FOR_ME, seed=seed) == step
            picked = take(STARFARER, before, step.choice, seed=seed)
            assert picked == step.model_copy(update={"rolled": False})


def test_every_row_of_every_table_comes_up(lives):
    seen = defaultdict(set)
    templates = [roll_life(STARFARER, seed, method="template") for seed in range(100)]
    templates += [roll_life(STARFARER, seed, method="head_start") for seed in range(30)]
    for effect in (
        effect for life in lives + templates for step in life.steps for effect in step.effects
    ):
        if isinstance(effect, Choose):
            seen[effect.table].add(effect.option)
    assert seen == {table: set(rows) for table, rows in STARFARER.lifepath.tables.items()}


def test_every_skill_edge_and_trait_is_gained_by_somebody(lives):
    for group in ("skills", "edges", "traits"):
        gained = {key for life in lives for key in life.sheet.group(group)}
        assert gained == STARFARER.group(group).keys()


def test_rolled_attributes_average_seven_and_a_half(rolled):
    totals = [t.total for life in rolled for step in life.steps[2:3] for t in step.dice]
    assert mean(totals) == pytest.approx(7.5, abs=0.1)


def test_a_typical_life_takes_few_decisions(rolled):
    assert median(len(life.steps) for life in rolled) <= 30


def test_a_half_made_life_can_be_finished_by_the_dice(adult):
    life = roll_life(adult.ruleset, 1, start=adult.life)
    assert life.finished
    assert list(life.steps[: len(adult.steps)]) == adult.steps

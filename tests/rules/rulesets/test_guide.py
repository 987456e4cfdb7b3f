"""The guide's files are loaded as written, and their odds checked by counting rolls."""

import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from rules.creation import roll_life
from rules.dice import SeededDice
from rules.resolution import check_chances, make_check
from rules.rulesets import RulesetError, from_yaml, to_yaml
from rules.sheets import Sheet, check_inputs, health, pools

GUIDE = (Path(__file__).parents[3] / "docs" / "writing-rules.md").read_text(encoding="utf-8")
FILES = {
    re.search(r"^id: (\w+)", block, re.MULTILINE)[1]: block
    for block in re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)
}
PILOT = Sheet(attributes={"coordination": 9}, skills={"pilot": 3}, edges={"vacuum": 1})


def game(id):
    return from_yaml(FILES[id], f"{id}.yaml")


def chances(id, sheet=PILOT, skill="pilot", **choices):
    ruleset = game(id)
    inputs = check_inputs(ruleset, sheet, skill=skill, **choices)
    result = check_chances(ruleset.system_in_use, inputs)
    assert result.exact
    return result


def counted(judge, *sides):
    rolls = list(product(*(range(1, n + 1) for n in sides)))
    tally = Counter(judge(*roll) for roll in rolls)
    return pytest.approx({outcome: count / len(rolls) for outcome, count in tally.items()})


@pytest.mark.parametrize("id", FILES)
def test_each_file_survives_a_download(id):
    ruleset = game(id)
    assert from_yaml(to_yaml(ruleset), "again") == ruleset


def test_the_house_rule():
    gentle = game("gentle")
    assert health(gentle, PILOT).maximum == 27
    assert "darkness" not in gentle.modifiers
    assert {"knit", "pilot"} <= gentle.skills.keys()


def test_the_mistake_reads_as_shown():
    with pytest.raises(RulesetError) as refusal:
        from_yaml(FILES["gentle"].replace("coordination}", "cordination}"), "gentle.yaml")
    assert f"\n{refusal.value}\n" in GUIDE


def test_three_bands():
    expected = {"full": 10 / 36, "partial": 16 / 36, "miss": 10 / 36}
    assert chances("three_bands").outcomes == pytest.approx(expected)
    assert pools(game("three_bands"), PILOT) == ()


@pytest.mark.parametrize(("advantage", "success"), [(-1, 0.25**2), (0, 0.25), (1, 1 - 0.75**2)])
def test_a_d20_with_advantage(advantage, success):
    result = chances("twenty", difficulty="hard", extras={"advantage": advantage})
    assert result.success == pytest.approx(success)


def test_fate_dice():
    def judge(*dice):
        shifts = sum(die - 2 for die in dice) + 3 - 2
        return "failure" if shifts < 0 else ["tie", "success", "success", "style"][min(shifts, 3)]

    assert chances("fate").outcomes == counted(judge, 3, 3, 3, 3)


def test_the_action_roll():
    def judge(action, *challenge):
        return ["miss", "weak-hit", "strong-hit"][sum(action + 2 > die for die in challenge)]

    assert chances("action_roll").outcomes == counted(judge, 6, 10, 10)


@pytest.mark.parametrize(("power", "opposition"), [(1, 1), (3, 3), (3, 1), (1, 3)])
def test_power_levels_scale(power, opposition):
    hero = Sheet(attributes={"might": 2, "power": power}, skills={"brawl": 3})
    result = chances("capes", hero, "brawl", extras={"opposition": opposition})
    margins = [
        a + b + 5 + 3 * (power - opposition) - 15 for a, b in product(range(1, 11), repeat=2)
    ]
    qualities = [(10 + margin) * power for margin in margins if margin >= 0]
    assert result.success == pytest.approx(len(qualities) / 100)
    assert result.mean_quality == pytest.approx(sum(qualities) / 100)
    assert health(game("capes"), hero).maximum == 30 * power**2


def test_a_super_can_be_made_and_can_roll():
    capes = game("capes")
    heroes = [roll_life(capes, seed).sheet for seed in range(30)]
    assert len(capes.skills) == 24
    assert {hero.attributes["power"] for hero in heroes} == {1, 3, 5}
    assert {sum(hero.skills.values()) for hero in heroes} == {12}
    checks = [
        make_check(capes.system_in_use, check_inputs(capes, hero, skill="fly"), SeededDice(seed))
        for seed, hero in enumerate(heroes)
    ]
    assert {check.success for check in checks} == {True, False}

import json
from pathlib import Path

import pytest

import rules

CASES = json.loads((Path(__file__).parents[1] / "cases" / "dice.json").read_text("utf-8"))


def expression_of(case):
    return case["expression"]


@pytest.mark.parametrize("case", CASES["rolls"], ids=expression_of)
def test_typed_dice_give_the_worked_total(case):
    roll = rules.roll(case["expression"], dice=case["dice"])

    assert roll.total == case["total"]
    assert list(roll.faces) == case["dice"]


@pytest.mark.parametrize("case", CASES["rolls"], ids=expression_of)
def test_every_worked_roll_has_exact_odds(case):
    odds = rules.odds(case["expression"])

    assert odds.exact
    assert odds.probabilities[case["total"]] > 0
    assert sum(odds.probabilities.values()) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize("text", CASES["refused"], ids=lambda text: text[:12])
@pytest.mark.parametrize("attempt", [rules.roll, rules.odds])
def test_bad_expressions_are_refused(attempt, text):
    with pytest.raises(rules.RulesError):
        attempt(text)


@pytest.mark.parametrize("case", CASES["refused_dice"], ids=expression_of)
def test_dice_that_do_not_fit_are_refused(case):
    with pytest.raises(rules.RulesError):
        rules.roll(case["expression"], dice=case["dice"])


@pytest.mark.parametrize("case", CASES["means"], ids=expression_of)
def test_means_match_the_worked_values(case):
    assert rules.odds(case["expression"]).mean == pytest.approx(case["mean"], abs=1e-9)

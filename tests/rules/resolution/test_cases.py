import json
from pathlib import Path

import pytest

import rules

CASES = json.loads((Path(__file__).parents[1] / "cases" / "checks.json").read_text("utf-8"))


def system_of(case):
    return case["system"]


@pytest.mark.parametrize("case", CASES["checks"], ids=system_of)
def test_typed_dice_give_the_worked_outcome(case):
    check = rules.resolve(case["system"], case["inputs"], dice=case["dice"])

    assert (check.outcome, check.quality) == (case["outcome"], case["quality"])
    assert list(check.faces) == case["dice"]


@pytest.mark.parametrize("case", CASES["chances"], ids=system_of)
def test_chances_match_the_worked_values(case):
    chances = rules.chances(case["system"], case["inputs"])

    assert chances.exact
    assert chances.outcomes == pytest.approx(case["outcomes"], abs=1e-9)
    assert chances.success == pytest.approx(case["success"], abs=1e-9)
    assert chances.mean_quality == pytest.approx(case["mean_quality"], abs=1e-9)

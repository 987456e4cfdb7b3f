import json

import icepool
import pytest
from icepool import d6, d8, d10, d20

import rules

EXPLODING_D6 = d6.explode(depth=16)


@pytest.mark.parametrize(
    ("text", "in_icepool"),
    [
        ("30d6", lambda: 30 @ d6),
        ("7d20-3d8", lambda: 7 @ d20 - 3 @ d8),
        ("9dF", lambda: 9 @ icepool.Die([-1, 0, 1])),
        ("6d6!", lambda: 6 @ EXPLODING_D6),
        ("40d10kh10", lambda: d10.highest(40, 10)),
        ("9d8dl2dh3", lambda: d8.pool(9)[2:-3].sum()),
        ("8d6r1kl3", lambda: d6.reroll([1], depth="inf").lowest(8, 3)),
        ("4d6!!kh2", lambda: EXPLODING_D6.highest(4, 2)),
        ("3d6!kh2", lambda: d6.explode_to_pool(3, depth=3).highest(2).sum()),
        ("12d10>=8f1", lambda: 12 @ d10.map(lambda face: (face >= 8) - (face == 1))),
        ("(1d6)d8", lambda: d6 @ d8),
        ("{1d8,1d6!}kh1", lambda: icepool.highest(d8, EXPLODING_D6)),
    ],
)
def test_odds_agree_with_icepool(text, in_icepool):
    expected = in_icepool()

    odds = rules.odds(text)

    assert odds.exact
    for total in {*expected.outcomes(), *odds.probabilities}:
        chance = float(expected.probability(total))
        assert odds.probabilities.get(total, 0) == pytest.approx(chance, abs=1e-10)


def test_odds_answer_the_usual_questions():
    odds = rules.odds("3d6")

    assert list(odds.probabilities) == list(range(3, 19))
    assert (odds.mean, odds.at_least(10), odds.at_most(9)) == pytest.approx((10.5, 0.625, 0.375))
    assert json.loads(json.dumps(odds.to_json()))["probabilities"]["3"] == 1 / 216


@pytest.mark.parametrize(("text", "mean"), [("100d100", 5050), ("1000d6", 3500), ("50d6!", 210)])
def test_large_pools_are_exact(text, mean):
    odds = rules.odds(text)

    assert odds.exact
    assert odds.mean == pytest.approx(mean, abs=1e-6)


def test_a_tiny_chance_is_not_lost():
    assert rules.odds("21d6!").probabilities[21] == pytest.approx(6**-21, rel=1e-9, abs=0)


def test_odds_allow_for_the_last_reroll_standing():
    assert rules.odds("1d100r<100").at_most(99) == pytest.approx(0.99**101)


def test_odds_that_would_take_too_long_are_an_estimate_that_says_so():
    odds = rules.odds("100d10000")

    assert not odds.exact
    assert "estimate" in odds.warnings[0]
    assert odds.mean == pytest.approx(500_050, rel=0.05)


def test_odds_use_names():
    odds = rules.odds("1d4+@{Spell Power}", names={"spell power": 3})

    assert odds.mean == 5.5
    assert odds.reading == "roll 1d4 plus Spell Power (3)"


def test_odds_refuse_a_roll_that_might_divide_by_zero():
    with pytest.raises(rules.RulesError, match="divides by zero"):
        rules.odds("6/(1d6-1)")

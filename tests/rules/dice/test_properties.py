"""What must hold for any expression. The examples are generated, and the same on every run."""

from collections import defaultdict
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

import rules
from rules.dice import SeededDice, expression, formula

repeatable = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

BOUNDED = ["kh1", "kh2", "kl1", "dl1", "dh1", "ro1", "ro<=2", "xo", "xo1", "min2", "max2"]
ENDLESS = ["e", "!!", "!p", "r1", "e>=3"]


def pools(modifiers):
    return st.builds(
        lambda count, die, steps, scoring: f"{count}{die}{''.join(steps)}{scoring}",
        st.sampled_from(["0", "1", "2", "3", "(1d2)"]),
        st.sampled_from(["d3", "d4", "d{1,1,2,5}", "d(1d2+2)"]),
        st.lists(st.sampled_from(modifiers), max_size=3),
        st.sampled_from(["", "", "cs>=2", "cs>2f1", "cf"]),
    )


def expressions(modifiers, *shapes):
    shapes += ("({})+{}", "{}-({})", "({})*({})", "({})/3+{}", "({}) >= ({})", "max({},{})")
    shapes += ("{{{},{}}}kh1", "{{{},{},2}}dh1", "round(-({})/2)[a]+abs({})", "mod({},3)-{}//2")
    return st.recursive(
        pools(modifiers) | st.sampled_from(["2", "0.5", "dF"]),
        lambda part: st.builds(str.format, st.sampled_from(shapes), part, part),
        max_leaves=3,
    )


def with_logic(modifiers):
    return expressions(modifiers, "({}) and ({})", "({}) or not ({})", "if({}, {}, 1d2)")


def brute_force(roll):
    """Type in every possible run of faces."""
    chances = defaultdict(float)
    waiting = [((), 1.0)]
    for _ in range(4000):
        if not waiting:
            return dict(chances)
        faces, chance = waiting.pop()
        try:
            chances[roll(faces).total] += chance
        except rules.DiceNeeded as needed:
            waiting += [((*faces, face), chance / needed.sides) for face in needed.faces]
    return reject()


@settings(repeatable, max_examples=120)
@given(pools(BOUNDED) | with_logic(BOUNDED))
def test_odds_equal_brute_force(text):
    expected = brute_force(lambda faces: formula(text).roll({}, rules.dice.TypedDice(faces)))

    odds = formula(text).odds()

    assert odds.exact
    assert odds.probabilities == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    "text",
    ["2d4!kh2", "3d4kh2!p", "2d4!!dl1", "2d4!r1", "2d4r1!p>=3cs>=3", "3d4kh2!kl2", "2d4min2!!xo"],
)
def test_odds_of_endless_dice_match_how_they_roll(text):
    rng = Random(1)
    totals = [rules.roll(text, rng=rng).total for _ in range(4000)]

    odds = rules.odds(text)

    assert odds.exact
    for total in set(totals):
        seen = sum(each <= total for each in totals) / len(totals)
        assert odds.at_most(total) == pytest.approx(seen, abs=0.03)


@settings(repeatable, max_examples=150)
@given(with_logic(BOUNDED + ENDLESS))
def test_the_standard_spelling_reads_back_the_same(text):
    original = formula(text)

    reread = formula(original.standard_text)

    assert reread.tree == original.tree
    assert reread.roll({}, SeededDice(text)).total == original.roll({}, SeededDice(text)).total


@pytest.mark.parametrize("text", ["2d6x!!", "2d6e!p", "2d6ee", "2d6rrro", "1d(66)", "2d6r>(9/2)"])
def test_the_standard_spelling_keeps_look_alikes_apart(text):
    assert formula(formula(text).standard_text).tree == formula(text).tree


@settings(repeatable, max_examples=150)
@given(expressions(BOUNDED + ENDLESS), st.integers())
def test_typing_in_a_rolls_faces_gives_the_same_roll(text, seed):
    roll = rules.roll(text, rng=Random(seed))

    assert rules.roll(text, dice=roll.faces) == roll


PIECES = [
    *"0123dD%F+-*/()!<>={},[]#@ xkrf.−٣²ſ≥“?\u200b",
    "d6",
    "kh",
    "cs",
    "min",
    "max(",
    "if(",
    " or ",
]


@settings(repeatable, max_examples=500)
@given(
    st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=10).map("".join),
    st.sampled_from(["", "2d4", "1+"]),
    st.sampled_from([expression, formula]),
)
def test_any_text_gives_a_result_or_a_rules_error(text, start, read):
    with suppress(rules.RulesError):
        roll = read(start + text).roll({"k": 2}, SeededDice(text))

        assert type(roll.to_json()["total"]) is int

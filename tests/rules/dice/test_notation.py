import pytest

import rules
from rules.dice import NotationError


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("5d10>=7", "roll 5d10 and count each 7 or more"),
        ("2D+1d4-3", "roll 2d6 plus 1d4 minus 3"),
        ("4d6 kh3+2", "roll 4d6 and keep the highest 3, plus 2"),
        ("2d6cs>=5x", "roll 2d6, add a die for each 6 and count each 5 or more"),
        ("1d20+5>=15", "roll 1d20 plus 5; succeed if that is at least 15"),
        ("(@rank+1)d6r", "roll 3d6 and reroll each 1 until none is left"),
        ("1d8+2d6kh1+1", "roll 1d8 plus (roll 2d6 and keep the highest 1) plus 1"),
        ("{d6,d8}kh(1.5)", "total each of roll 1d6 and roll 1d8, then keep the highest 1"),
        ("(1d6+2)×3", "(roll 1d6 plus 2) times 3"),
    ],
)
def test_the_reading_says_what_will_happen(text, reading):
    assert rules.odds(text, names={"rank": 2}).reading == reading
    assert rules.roll(text, names={"rank": 2}).reading == reading


@pytest.mark.parametrize(
    ("text", "position", "words"),
    [
        ("1d6q", 3, "“q” is not a dice modifier"),
        ("1d6fire", 3, "“fire” is not a dice modifier"),
        ("1d6magic", 3, "“magic” is not a dice modifier"),
        ("1d2 0", 4, "remove the space"),
        ("/r 2d6x10", 6, "Did you mean *10?"),
        ("(1d6+2)x3", 7, "Did you mean *"),
        ("1d20+5 kh1", 7, "right after dice"),
        ("2d4!>=1", 3, "never stop"),
        ("2d6>=7", 3, "put spaces around >="),
        ("1d6/0", 4, "divides by zero"),
        ("1d20+Strength", 5, "write @Strength"),
        ("flor(1d6/2)", 0, "Try floor"),
        ("mod(1d6)", 0, "mod(a, b)"),
        ("4d6f1", 3, "no count"),
        ("5d10>=7cs>=8", 7, "counted twice"),
        ("{1d6,1d8}!", 9, "only keep or drop"),
        ("1d{1,two}", 2, "whole numbers"),
        ("1d6min", 6, "needs a number"),
        ("1 < 1d6 < 4", 8, "cannot be chained"),
        ("1d6 # \0", 6, "cannot be shown"),
        ("(1-2)d6", 0, "-1 dice"),
        ("600d6+600d6", 6, "1,000 dice"),
        ("1000d100!>1", 0, "10,000 dice"),
        ("1d10001", 0, "10,000 sides"),
        ("(" * 31 + "1" + ")" * 31, 31, "30 levels"),
        ("1" + "+1" * 250, 500, "500 characters"),
    ],
)
def test_a_mistake_is_pointed_at_with_a_way_out(text, position, words):
    with pytest.raises(NotationError) as caught:
        rules.roll(text)

    assert caught.value.position == position
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1d20+5 fire +1d6", "1d6 is in the comment"),
        ("2d6x2", "explodes on 2"),
        ("1d20+1d4>=15", "counts the d4"),
        ("1d20!>1", "stops after 100"),
    ],
)
def test_a_likely_slip_rolls_with_a_warning(text, words):
    [warning] = rules.roll(text).warnings

    assert words in warning


@pytest.mark.parametrize("text", ["2d6x>=5", "3d10>=7+2d10>=7", "1d20+1d4 >= 15"])
def test_clear_notation_has_no_warning(text):
    assert rules.roll(text).warnings == ()


@pytest.mark.parametrize(
    ("text", "expression", "comment"),
    [
        ("/roll 1d20+1 to hit – twice", "1d20+1", "to hit – twice"),
        ("1d20 # 2 goblins", "1d20", "2 goblins"),
        ("4d6 kh3 for strength", "4d6 kh3", "for strength"),
        ("1d20 damage", "1d20", "damage"),
        ("1d20 and run", "1d20", "and run"),
        ("1d20+5fire", "1d20+5", "fire"),
    ],
)
def test_words_after_the_roll_are_its_comment(text, expression, comment):
    roll = rules.roll(text)

    assert (roll.expression, roll.comment) == (expression, comment)


@pytest.mark.parametrize(
    "text", ["1" + "+1" * 249, "-" * 499 + "1", "1<1+1*-(" * 30 + "1" + ")" * 30, "1000d6!"]
)
def test_expressions_at_the_limits_roll(text):
    assert rules.roll(text).to_json()["expression"] == text


def test_limits_hold_for_numbers_that_come_from_names():
    with pytest.raises(rules.RulesError, match="1,000 dice"):
        rules.roll("(@n)d6+(@n)d6", names={"n": 600})
    with pytest.raises(rules.RulesError, match="1,000 dice"):
        rules.odds("(@n)d6+(@n)d6", names={"n": 600})
    with pytest.raises(rules.RulesError, match="past the limit"):
        rules.roll("@n*@n", names={"n": 10**9})

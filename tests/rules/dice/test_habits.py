"""What players type when they come from another dice roller, or from a phone."""

import pytest

import rules
from rules.dice import NotationError

ROLL20 = [
    ("/r 2d20kh1 + 5[STR] + 2[prof]", [4, 17], 24),
    ("/roll 4d6d1", [1, 4, 6, 3], 13),
    ("3d6>3f1", [1, 4, 6], 1),
    ("2d6ro<=2", [2, 5, 1], 6),
    ("1d6!!>=5", [5, 6, 2], 13),
    ("1d6!p", [6, 3], 8),
    ("{1d20,1d20}kh", [4, 17], 17),
    ("4df+2", [-1, 0, 1, 1], 3),
]
FOUNDRY = [
    ("1d20+@abilities.str.mod", [10], 13),
    ("2d20kl", [4, 17], 4),
    ("3d10cs>=8df=1", [8, 1, 10], 1),
    ("1d6xo", [6, 6], 12),
    ("2d6min2", [1, 5], 7),
    ("floor(2d6*.5)", [2, 5], 3),
    ("1d100<=45", [45], 1),
]
AVRAE = [
    ("!r 1d8 [fire] + 1d6 [cold]", [7, 2], 9),
    ("!roll 2d6e6", [6, 2, 3], 11),
    ("2d6rr1", [1, 2, 1, 4], 6),
    ("3d6ph1", [6, 2, 3], 5),
    ("2d6mi2ma5", [1, 6], 7),
]
PHONES = [
    ("1D20+5 ≥ 15", [10], 1),
    ("1d20+5≤14", [10], 0),
    ("1d20 ≠ 3", [3], 0),
    ("3d10≥7", [7, 6, 10], 2),
    ("3d10cs≤3", [3, 4, 1], 2),
    ("1d6!≥5", [5, 2], 7),
    ("2d6×2÷3", [2, 5], 4),
    ("1d20\N{NO-BREAK SPACE}–\N{NARROW NO-BREAK SPACE}1", [10], 9),
    ("1d20\N{NON-BREAKING HYPHEN}1", [10], 9),
]


@pytest.mark.parametrize(("text", "dice", "total"), ROLL20 + FOUNDRY + AVRAE + PHONES)
def test_a_habit_gives_the_total_that_its_player_expects(text, dice, total):
    roll = rules.roll(text, dice=dice, names={"abilities.str.mod": 3})

    assert (roll.total, roll.warnings) == (total, ())


@pytest.mark.parametrize("lead", [" ", " # "])
@pytest.mark.parametrize("comment", ["“Bob’s axe”", "‘axe’", '"axe"', "Bob’s axe 🔥", "disarm"])
def test_a_comment_is_kept_as_typed(lead, comment):
    roll = rules.roll(f"1d20+5{lead}{comment}")

    assert (roll.expression, roll.comment, roll.warnings) == ("1d20+5", comment, ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1d20+5 adv", "2d20kh1"),
        ("1d20 Disadvantage", "2d20kl1"),
        ("2d20 kh", "attach it"),
        ("1d20 d4", "drops every die"),
        ("{4d6}kh3", "leave out the braces"),
    ],
)
def test_a_habit_that_means_something_else_here_rolls_with_a_warning(text, words):
    [warning] = rules.roll(text).warnings

    assert words in warning


@pytest.mark.parametrize(
    ("text", "position", "words"),
    [
        ("/r [[1d20+5]]", 3, "double square brackets"),
        ("/gmroll 1d20", 0, "Leave out this command"),
        ("1d20+?{Bonus|0}", 5, "@Strength"),
        ("5d10=>7", 5, "Write the = last"),
        ("2d6**2", 4, "no powers"),
        ("1d20%2", 4, "mod(a, b)"),
        ("1d8[fire", 3, "Close the label"),
        ("2 d6", 2, "remove the space"),
        ("3d6!=10", 3, "put spaces around"),
        ("1d20\N{ZERO WIDTH SPACE}+5", 4, "invisible"),
        ("1d6/(1-1)", 4, "divides by zero"),
        ("1+mod(1d6,0)", 2, "divides by zero"),
    ],
)
def test_a_habit_that_cannot_be_read_is_told_what_to_write(text, position, words):
    with pytest.raises(NotationError) as caught:
        rules.roll(text)

    assert caught.value.position == position
    assert words in str(caught.value)

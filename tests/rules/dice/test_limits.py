"""The limits are read on import, so each test starts a Python of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import rules

ROLL = """
import sys, rules
assert "django" not in sys.modules
try:
    roll = rules.roll(sys.argv[1])
    print("rolled", roll.total, *roll.warnings, roll.reading)
except rules.RulesError as error:
    print(error)
"""


def run(script, *arguments, **variables):
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments],
        env=os.environ | {"PYTHONUTF8": "1"} | variables,
        cwd=Path(rules.__file__).parents[1],
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("name", "value", "text", "words"),
    [
        ("MUSTER_MAX_DICE_CHARACTERS", "5", "1d20+5", "limit of 5 characters"),
        ("MUSTER_MAX_DICE_BRACKETS", "2", "(((1)))", "limit of 2 levels"),
        ("MUSTER_MAX_DICE", "10", "6d6+5d6", "limit of 10 dice"),
        ("MUSTER_MAX_DICE_SIDES", "20", "d21", "limit of 20 sides"),
        ("MUSTER_MAX_DICE_EXPLOSIONS", "3", "d6!", "stops after 3 explosions"),
    ],
)
def test_a_message_names_the_limit_in_force(name, value, text, words):
    assert words in run(ROLL, text, **{name: value})


@pytest.mark.parametrize(
    ("name", "value", "text"),
    [
        ("MUSTER_MAX_DICE_CHARACTERS", "4000", "1+" * 1999 + "1"),
        ("MUSTER_MAX_DICE_BRACKETS", "40", "1<1+1*-abs(" * 40 + "1" + ")" * 40),
        ("MUSTER_MAX_DICE", "10000", "10000d6!"),
        ("MUSTER_MAX_DICE_SIDES", "1000000", "d1000000"),
    ],
    ids=["characters", "brackets", "dice", "sides"],
)
def test_a_limit_can_be_raised(name, value, text):
    assert run(ROLL, text, **{name: value}).startswith("rolled")


def test_the_size_of_a_ruleset_is_a_setting_too():
    script = "from rules.yaml_files import parse_yaml; parse_yaml('#' * 500_001, source='Ours')"

    assert "Ours is larger than the limit of 0.5 MB" in run(
        script, MUSTER_MAX_RULESET_BYTES="500000"
    )


def test_odds_follow_the_limit_on_explosions():
    script = "import rules; print(*rules.odds('d2!').probabilities)"

    assert run(script, MUSTER_MAX_DICE_EXPLOSIONS="2").split() == ["1", "3", "5", "6"]


def test_odds_of_keeping_among_thousands_of_dice_are_still_numbers():
    script = "import rules; print(rules.odds('2000d2kh1').mean)"

    assert run(script, MUSTER_MAX_DICE="2000").strip() == "2.0"


@pytest.mark.parametrize("value", ["many", "0", "10001"])
def test_a_bad_setting_is_refused_by_name(value):
    output = run("import rules", MUSTER_MAX_DICE=value)

    assert "MUSTER_MAX_DICE must be a whole number from 1 to 10000" in output

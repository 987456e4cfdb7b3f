import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.management.commands import odds, resolve, roll


def run(module, *arguments):
    output = StringIO()
    call_command(module.Command(), *arguments, stdout=output)
    return output.getvalue()


def test_roll_shows_the_reading_the_dice_and_the_total():
    assert run(roll, "4d6kh3+2", "--dice", "1,4,6,3").splitlines() == [
        "roll 4d6 and keep the highest 3, plus 2",
        "4d6kh3: (1) 4 6 3",
        "= 15",
    ]


def test_a_leading_minus_is_not_taken_for_an_option():
    assert run(roll, "-2dF", "--dice", "-1,-1").endswith("= 2\n")


def test_roll_repeats_with_a_seed():
    first, second = (json.loads(run(roll, "20d20", "--seed", "0", "--json")) for _ in range(2))

    assert first["faces"] == second["faces"]


@pytest.mark.parametrize(
    ("text", "line"), [("2d6", " 7  16.67% ####"), ("1d20+5>=15", "success  55.00% ####")]
)
def test_odds_draws_a_chart(text, line):
    assert line in run(odds, text)


def test_odds_draws_a_wide_spread_in_bands():
    lines = run(odds, "100d100").splitlines()

    assert len(lines) <= 42
    assert lines[-1] == "mean 5050.00"


def test_odds_prints_json():
    assert json.loads(run(odds, "1d2", "--json"))["probabilities"] == {"1": 0.5, "2": 0.5}


def test_resolve_makes_a_check():
    assert run(resolve, "starnova", "rank=1", "--dice", "6,2,3").endswith("Success, quality 11\n")


def test_resolve_gives_chances():
    assert "30.56% to succeed" in run(resolve, "starnova", "--odds", "rank=1")


def test_resolve_reads_a_file(tmp_path):
    path = tmp_path / "coin.yaml"
    path.write_text(
        "{id: coin, name: Coin, rolls: {toss: d2},"
        " outcomes: [{key: yes, when: toss == 1, success: true}, {key: no}]}"
    )

    chances = json.loads(run(resolve, str(path), "--odds", "--json"))

    assert chances["outcomes"] == {"yes": 0.5, "no": 0.5}


@pytest.mark.parametrize(
    ("module", "arguments", "message"),
    [
        (roll, ["1d20+"], "ends too soon"),
        (roll, ["2d6", "--dice", "a,b"], "whole numbers"),
        (odds, ["1d0"], "0 sides"),
        (resolve, ["starnova", "rank"], "like rank=2"),
        (resolve, ["missing.yaml"], "Cannot read"),
    ],
)
def test_bad_input_gets_a_plain_message(module, arguments, message):
    with pytest.raises(CommandError, match=message):
        run(module, *arguments)

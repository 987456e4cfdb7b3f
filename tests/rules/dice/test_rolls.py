import json

import pytest

import rules
from rules.dice import RolledDie


def test_a_roll_is_stored_as_plain_data():
    roll = rules.roll("2d20kh1[attack]+5>=15 # the ogre", dice=[4, 17])

    plain = {"sides": 20, "extra": False, "exploded": False}
    assert json.loads(json.dumps(roll.to_json())) == {
        "total": 1,
        "expression": "2d20kh1[attack]+5>=15",
        "reading": "roll 2d20 [attack] and keep the highest 1, plus 5; "
        "succeed if that is at least 15",
        "warnings": [],
        "comment": "the ogre",
        "is_comparison": True,
        "faces": [4, 17],
        "groups": [
            {
                "notation": "2d20kh1",
                "label": "attack",
                "dice": [
                    {"face": 4, "value": 4, "kept": False, **plain},
                    {"face": 17, "value": 17, "kept": True, **plain},
                ],
            }
        ],
    }


def test_a_penetrating_die_keeps_both_its_face_and_its_value():
    [group] = rules.roll("1d6!p", dice=[6, 3]).groups

    assert group.dice == (
        RolledDie(sides=6, face=6, value=6, kept=True, extra=False, exploded=True),
        RolledDie(sides=6, face=3, value=2, kept=True, extra=True, exploded=False),
    )


@pytest.mark.parametrize(
    ("text", "dice", "shown"),
    [
        ("2d6r1", [1, 5, 4], ["2d6r1: (1) 5 4"]),
        ("2d6!!", [6, 2, 6, 3], ["2d6!!: 15! 2"]),
        ("{1d8,1d6}kh1", [7, 2], ["1d8: 7", "1d6: (2)"]),
        ("(1+1)d6[cold]", [1, 2], ["2d6 [cold]: 1 2"]),
        ("d66", [2, 5], ["1d66: 25"]),
    ],
)
def test_groups_show_which_dice_count(text, dice, shown):
    assert [str(group) for group in rules.roll(text, dice=dice).groups] == shown


def test_a_die_stops_exploding_at_the_limit_and_says_so():
    roll = rules.roll("1d6!", dice=[6] * 101)

    assert roll.total == 606
    assert "stops after 100" in roll.warnings[0]


def test_a_roll_cannot_be_changed():
    with pytest.raises(AttributeError):
        rules.roll("1d6").total = 6


def test_names_are_case_blind_and_may_hold_spaces():
    names = {"Strength": 3, "Animal Handling": 2, "Épée": 1}

    assert rules.roll("1d20+@strength+@{ANIMAL handling}+@épée", dice=[10], names=names).total == 16


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(rules.RulesError, match="Did you mean “Strength”"):
        rules.roll("1d20+@Strenght", names={"Strength": 3})

from fractions import Fraction

import pytest
from pydantic import TypeAdapter, ValidationError

import rules
from rules.dice import FormulaText, TypedDice, formula


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7 / 2", Fraction(7, 2)),
        ("0.1 + 0.2", Fraction(3, 10)),
        ("mod(-1, 5)", 4),
        ("die + difficulty + defence + d", 10),
        ("skill.mechanics * 2  # doubled", 6),
        ("not die > 1 and 7", 1),
        ("0 and 1 or 1", 1),
        ("die or unknown", 1),
        ("if(die == 1, 5, 1 / (die - 1))", 5),
        ("order + notes", 3),
    ],
)
def test_a_formula_is_worked_out_exactly(text, value):
    names = {"die": 1, "difficulty": 2, "defence": 3, "d": 4, "skill.mechanics": 3}

    assert formula(text).value(names | {"order": 1, "notes": 2}) == value


def test_a_formula_knows_what_it_needs():
    pool = formula("(rank + 1)d(die)cs<=target + count(luck, 6)")

    assert pool.names == {"rank", "die", "target", "luck"}
    assert pool.has_dice
    assert not formula("die + 1").has_dice


def test_only_a_hash_starts_a_comment():
    with pytest.raises(rules.RulesError, match="“fire” is out of place"):
        formula("1d6 fire")


def test_a_value_cannot_roll_dice():
    with pytest.raises(rules.RulesError, match="cannot be rolled here"):
        formula("1d6").value({})


def test_a_formula_can_look_at_the_kept_dice_of_a_roll():
    names = {"pool": formula("4d6dl1").roll({}, TypedDice([1, 3, 6, 6]))}

    answers = ["pool", "highest(pool)", "lowest(pool)", "count(pool, 6)"]
    assert [formula(text).value(names) for text in answers] == [15, 6, 3, 2]


def test_formula_text_takes_numbers_and_refuses_nonsense():
    field = TypeAdapter(FormulaText)

    assert [field.validate_python(value) for value in (3, 0.5, "a + 1")] == ["3", "0.5", "a + 1"]
    with pytest.raises(ValidationError, match="ends too soon"):
        field.validate_python("a +")

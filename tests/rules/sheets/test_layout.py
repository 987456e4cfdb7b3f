import pytest

from rules.dice import TypedDice
from rules.errors import RulesError
from rules.rulesets import from_yaml, shipped_ruleset
from rules.sheets import Sheet, field_odds, health, read_layout, roll_field, with_field

FREEFORM = shipped_ruleset("freeform")


def readings(ruleset, sheet):
    return {field.key: field for fields in read_layout(ruleset, sheet).values() for field in fields}


def with_computed(formula):
    field = f"{{kind: computed, name: Ratio, formula: {formula}}}"
    return from_yaml(
        f"extends: freeform\nlayout: {{abilities: {{fields: {{ratio: {field}}}}}}}", "x"
    )


def test_fields_feed_computed_values_rolls_and_hit_points():
    sheet = Sheet()
    for key, value in {"body": 3, "most_hit_points": 14, "talents": ("Juggling",)}.items():
        sheet = Sheet.from_json(with_field(FREEFORM, sheet, key, value).to_json())
    shown = {key: reading.value for key, reading in readings(FREEFORM, sheet).items()}
    assert (shown["defence"], shown["luck"], shown["roll_body"]) == (13, 3, "1d20 + 3")
    assert shown["talents"] == ("Juggling",)
    assert roll_field(FREEFORM, sheet, "roll_body", TypedDice([11])).total == 14
    assert field_odds(FREEFORM, sheet, "roll_body").mean == pytest.approx(13.5)
    assert health(FREEFORM, sheet).maximum == 14


@pytest.mark.parametrize(("key", "value"), [("luck", 4), ("body", "3"), ("defence", 1), ("x", 1)])
def test_a_value_must_fit_its_field(key, value):
    with pytest.raises(RulesError):
        with_field(FREEFORM, Sheet(), key, value)


def test_a_formula_that_fails_spoils_only_its_own_field():
    shown = readings(with_computed("defence / mind"), Sheet())
    assert "zero" in shown["ratio"].problem
    assert shown["defence"].value == 10


def test_a_computed_field_cannot_rest_on_itself():
    with pytest.raises(RulesError, match=r"layout\.abilities\.fields\.ratio\.formula"):
        with_computed("ratio + 1")

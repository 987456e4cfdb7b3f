import pytest

from rules.money import in_money


@pytest.mark.parametrize(
    ("unit", "one"),
    [
        ("pence", "1 penny"),
        ("pennies", "1 penny"),
        ("dirhams", "1 dirham"),
        ("gold pieces", "1 gold piece"),
        ("pieces of eight", "1 piece of eight"),
        ("gp", "1 gp"),
        ("brass", "1 brass"),
    ],
)
def test_one_of_a_unit_is_singular(unit, one):
    assert (in_money(1, unit), in_money(1200, unit)) == (one, f"1,200 {unit}")
    assert in_money(-1, unit, signed=True) == f"−{one}"
    assert in_money(0, unit, signed=True) == f"+0 {unit}"

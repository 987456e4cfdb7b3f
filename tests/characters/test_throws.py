import pytest

from characters.templatetags.throws import legible


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("200 + 2d6 * 50", "200 + 2d6 × 50"),
        ("floor(2d6 * 28 * (2 + 1) / 4)", "from 2d6"),
        ("A long named roll + 1", "A long named roll + 1"),
    ],
)
def test_a_formula_is_shown_as_a_player_can_read_it(expression, shown):
    assert legible(expression) == shown

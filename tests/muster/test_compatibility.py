import pytest

from tests.muster.offers import listed, offered


def lacking(things, among):
    whole = [thing for thing in things if thing not in among]
    return whole + [
        f"{thing} | {part}"
        for thing in things.keys() & among.keys()
        for part in things[thing]
        if part not in among[thing]
    ]


@pytest.fixture(scope="module")
def now():
    return offered()


def test_nothing_that_was_offered_has_gone(now):
    assert lacking(listed(), now) == []


def test_all_that_is_offered_is_listed(now):
    """`tests/muster/offers.py` says how to add to the list."""
    assert lacking(now, listed()) == []

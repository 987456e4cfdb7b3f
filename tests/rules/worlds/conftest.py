import pytest

from rules.rulesets import shipped_ruleset
from rules.worlds import roll_world


@pytest.fixture(scope="session")
def tables():
    return shipped_ruleset("starfarer").worlds


@pytest.fixture(scope="session")
def survey(tables):
    """The facts of ten thousand worlds."""
    return [roll_world(tables, seed).facts for seed in range(10_000)]

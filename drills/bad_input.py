"""Every bad value in every field of every page and API route. The tests try only a sample.

    python manage.py test drills/bad_input.py

MUSTER_SWEEP_SEED changes who sends each request, and whether htmx does.
"""

import os

import pytest

from tests.api.routes import SAMPLES
from tests.bad_input.api import ApiSweep
from tests.bad_input.conftest import seated, tables  # noqa: F401
from tests.bad_input.pages import PageSweep
from tests.guards.url_rules import RULES

SEED = os.environ.get("MUSTER_SWEEP_SEED", "0")


@pytest.fixture
def run(tables, record_property):  # noqa: F811
    def run(kind, name):
        ours, theirs = tables
        sweep = kind(ours, name, seed=SEED)
        sweep.try_everything(theirs)
        record_property("answers", sweep.count)
        if sweep.faults:
            pytest.fail(sweep.report, pytrace=False)

    return run


@pytest.mark.parametrize("name", SAMPLES)
def test_a_route(run, name):
    run(ApiSweep, name)


@pytest.mark.parametrize("name", RULES)
def test_a_page(run, name):
    run(PageSweep, name)

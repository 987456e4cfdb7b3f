"""A seeded sample of the sweep. `drills/bad_input.py` runs the whole of it."""

import random
import re

import pytest

from tests.bad_input.api import ApiSweep
from tests.bad_input.markup import loose_markup
from tests.bad_input.pages import PageSweep
from tests.bad_input.values import MARKUP
from tests.guards.url_rules import RULES

FORMS = sorted(name for name, rule in RULES.items() if rule.data)
PAGES = sorted(name for name, rule in RULES.items() if rule.read)


def some_of(names, count):
    """A new URL seldom changes which are chosen."""
    return sorted(names, key=lambda name: random.Random(name).random())[:count]


@pytest.mark.parametrize("name", some_of(FORMS, 12))
def test_a_form_answers_bad_values_and_foreign_ids(tables, name):
    sweep = PageSweep(tables[0], name)
    sweep.try_bad_values(most=6)
    sweep.try_ids_from(tables[1])
    assert sweep.count > 1
    assert sweep.report == ""


@pytest.mark.parametrize("name", ["create_entry", "create_post", "list_events", "roll_check"])
def test_a_route_answers_bad_values_and_foreign_ids(tables, name):
    sweep = ApiSweep(tables[0], name)
    sweep.try_bad_values(most=12)
    sweep.try_ids_from(tables[1])
    assert sweep.report == ""


@pytest.mark.parametrize("name", sorted({"character", "cluster", "globe", *some_of(PAGES, 8)}))
def test_stored_markup_stays_text(table, name):
    sweep = PageSweep(table, name)
    sweep.try_stored_markup()
    assert sweep.count
    assert sweep.report == ""


@pytest.mark.parametrize(
    ("text", "content_type", "fault"),
    [
        (f"<title>{MARKUP}</title>", "text/html", "live markup"),
        ("<p>&amp;lt;zq&amp;gt;</p>", "text/html", "escaped twice"),
        ("<a title='&quot;'zq=1&gt;'>", "text/html", "broken attribute"),
        (f"<svg><text>{MARKUP}</text></svg>", "image/svg+xml", "broken SVG"),
    ],
)
def test_loose_markup_is_noticed(text, content_type, fault):
    assert loose_markup(text, content_type).startswith(fault)


def test_a_view_that_crashes_on_nul_is_noticed(table, monkeypatch):
    monkeypatch.setattr("accounts.text._CONTROL_CHARACTERS", re.compile("(?!)"))
    sweep = PageSweep(table, "rename_campaign")
    monkeypatch.setattr("tests.bad_input.pages.BAD_VALUES", {"nul": "a\x00b"})
    sweep.try_bad_values()
    assert "POST value: nul" in sweep.report

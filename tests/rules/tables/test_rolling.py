import re
from types import SimpleNamespace
from typing import get_args

import pytest

from rules import RulesError
from rules.dice import SeededDice, TypedDice
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from rules.rulesets.tables import Purpose
from rules.tables import foe_keys, never_finishes, read_marks, read_table, roll_table, write_table


def shelve(tables, words=lambda key: ()):
    shelf = {}
    for key, table in tables.items():
        shelf[key] = SimpleNamespace(key=key, name=key, table=table, linked=shelf.get, words=words)
    return shelf


def source(text, **others):
    return shelve({key: read_table(t).table for key, t in {"Top": text, **others}.items()})["Top"]


def test_chances_follow_the_dice_and_allow_for_gaps_and_overlaps():
    assert source("2-6 a\n7 b\n8-12 c").table.chances == pytest.approx([15 / 36, 6 / 36, 15 / 36])
    assert source("d66\n11-16 a\n21-66 b").table.chances == pytest.approx([1 / 6, 5 / 6])
    faulty = source("d6\n1-3 a\n3-4 b")
    assert faulty.table.chances == pytest.approx([0.75, 0.25])
    assert roll_table(faulty, TypedDice([6, 5, 3])).text == "a"


def test_a_table_that_is_nearly_all_gaps_still_gives_a_row():
    assert roll_table(source("10d10\n10: a\n100: b"), SeededDice(1)).text in ("a", "b")


def test_dice_foes_and_other_tables_in_a_row_are_rolled():
    row = "1d4 + 1 [wolves](foe:wolf), 2d6 × 1,000 coins, [[Gems]] x2. Roll a d6, or `3d6`."
    top = source(f"1-5: no\n6: {row}", Gems="- a ruby (severity 2)\n- [[1d4]] opals")
    roll = roll_table(top, TypedDice([6, 2, 3, 4, 1, 2, 4]))
    assert roll.text == "3 wolves, 7,000 coins, a ruby; 4 opals. Roll a d6, or `3d6`."
    assert (roll.foes, roll.severity) == ((("wolf", 3),), 2)
    assert roll.working[-3:] == ("Gems: 1", "Gems: 2", "1d4 = 4")


def test_a_modifier_reaches_open_ends_and_real_dice_must_be_possible():
    top = source("d10\n1-10 Calm\n11+ Riot")
    assert roll_table(top, TypedDice([9]), modifier=5).text == "Riot"
    assert roll_table(top, TypedDice([]), total=2, modifier=-5).text == "Calm"
    with pytest.raises(RulesError, match="1d10 cannot give 11"):
        roll_table(top, TypedDice([]), total=11)


def test_circles_stop_at_the_limits_and_say_so():
    circle = source("x[[Other]]", Other="[[Top]]")
    roll = roll_table(circle, SeededDice(1))
    assert (roll.text, never_finishes(circle)) == ("x" * 11 + "[[Other]]", True)
    assert "nested 20 deep" in roll.warnings[0]
    for bomb in ("[[Top]] x999", "[[Top]] x999d9999", "[[Top]] [[Top]] 1d6"):
        assert "200 further rolls" in " ".join(roll_table(source(bomb), SeededDice(1)).warnings)
    assert not never_finishes(source("- gold\n- [[Top]] x2"))


@pytest.mark.parametrize("ruleset_id", shipped_ruleset_ids())
def test_every_ruleset_ships_sound_tables_for_every_purpose(ruleset_id):
    ruleset = shipped_ruleset(ruleset_id)
    assert {each.purpose for each in ruleset.tables.values()} >= set(get_args(Purpose))
    shelf = shelve(
        {k: each.table for k, each in ruleset.tables.items()}, ruleset.lifepath.every_word
    )
    for key, each in ruleset.tables.items():
        assert each.table.faults() == []
        assert read_table(write_table(each.table)).table == each.table
        marks = [read_marks(row.text) for row in each.table.rows]
        if each.purpose == "rumour":
            assert {mark.truth for mark in marks} == {True, False}
        if "weather" in key:
            assert {mark.severity for mark in marks} == {0, 1, 2, 3}
        for row in each.table.rows:
            assert set(foe_keys(row.text)) <= ruleset.stock.keys()
            roll = roll_table(shelf[key], SeededDice(key, row.low), total=row.low)
            assert not roll.warnings
            assert not re.search(r"[\[{]|\dd\d|\((true|false|weight)", roll.text + roll.note)

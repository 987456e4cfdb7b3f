import pytest

import rules
from campaigns.patience import Patience
from play.actions.dice import forget_roll, roll_dice, save_roll
from play.dice_box import DiceBox
from play.rolling import Manner


def preview(table, expression, **query):
    return table.page(table.ana, "dice_preview", expression=expression, **query)


def totals(event):
    return [roll["total"] for roll in event.payload["rolls"]]


def test_the_preview_gives_the_reading_and_the_odds(table):
    assert "Roll 5d10 and count each 7 or more" in preview(table, "5d10>=7")
    assert "2 on average" in preview(table, "5d10>=7")
    assert "58.3% to succeed" in preview(table, "2d6 >= 7")


def test_an_error_points_at_its_place(table):
    assert "1d2 <mark>0</mark>" in preview(table, "1d2 0")
    answer = table.post(table.ana, "dice", expression="1d2 0")
    assert (answer.status_code, "<mark>0</mark>" in answer.text) == (422, True)
    assert "roll.dice" not in table.kinds_seen_by(table.gm)


def test_sheet_values_are_taken_by_name_and_only_from_ones_own_sheet(table):
    uid, text = table.pilot.entry.uid, "1d6 + @strength + @Pilot + @{Luck bonus} + @Constitution"
    rolled = roll_dice(
        actor=table.ana, expression=text, character_uid=uid, manner=Manner(faces=(2,))
    )
    assert totals(rolled) == [2 + 7 + 1 + 0 + 56]
    assert "10.5 on average" in preview(table, "1d6+@Strength", character=uid)
    assert table.post(table.ben, "dice", expression="@Strength", character=uid).status_code == 403


def test_a_roll_is_repeated_on_one_line(table):
    real = Manner(faces=(1, 2, 3, 4, 5, 6))
    assert totals(roll_dice(actor=table.ana, expression="2d6", times=3, manner=real)) == [3, 7, 11]
    assert len(totals(roll_dice(actor=table.ana, expression="4d6kh3", times=6))) == 6
    assert "1 to 20" in table.post(table.ana, "dice", expression="1d6", times=21).text
    assert "2,000 dice" in table.post(table.ana, "dice", expression="1000d6", times=3).text


def test_saved_rolls_and_history_are_each_members_own(table):
    sword = save_roll(actor=table.ana, expression="1d20+5  # sword")
    assert save_roll(actor=table.ana, expression="1d20+5 # sword") == sword
    for text in ["1d4", "2d6 # bow", "1d4", "1d20+5 # sword"]:
        table.post(table.ana, "dice", again=text, expression="half-typed")
    box = DiceBox(table.ana)
    assert (box.saved, box.recent) == ([sword], ["1d4", "2d6 # bow"])
    assert (DiceBox(table.gm).saved, DiceBox(table.gm).recent) == ([], [])
    forget_roll(actor=table.ana, uid=sword.uid)
    assert DiceBox(table.ana).recent[0] == "1d20+5 # sword"
    assert table.post(table.ana, "save_roll", expression="1d2 0").status_code == 422


def test_a_blind_roll_shows_its_roller_no_result(table):
    answer = table.post(table.ana, "dice", expression="1d1+41", kind="blind")
    assert ("blind" in answer.text, "= 42" in answer.text) == (True, False)
    assert "= 42" in table.page(table.gm, "log")
    assert "= 42" not in table.page(table.ana, "log", changes="")


def test_a_page_stops_working_out_odds_once_its_time_is_spent(monkeypatch):
    monkeypatch.setattr("campaigns.patience.time.thread_time", iter(range(100)).__next__)
    patience = Patience()
    means = [patience.allows(lambda: rules.odds("2d6").mean) for _ in range(3)]
    assert means == [pytest.approx(7), pytest.approx(7), None]
